import type { Database, Tables } from './tables.js';

type Drill = Tables['drills'];
export type Guess = Tables['guesses'];

/** What really happened in each drill, and what members say did. */
export class Drills {
  constructor(private readonly database: Database) {}

  /** Start may be pressed again, if the channel was busy. */
  async add(drill: Omit<Drill, 'isRevealed'>): Promise<void> {
    await this.database
      .insertInto('drills')
      .values({ ...drill, isRevealed: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  get(id: string, now: number): Promise<Drill | undefined> {
    return this.database
      .selectFrom('drills')
      .selectAll()
      .where('id', '=', id)
      .where('expiresAt', '>', now)
      .executeTakeFirst();
  }

  /** False if it was so already. */
  async setRevealed(id: string, isRevealed: Drill['isRevealed']): Promise<boolean> {
    const changed = await this.database
      .updateTable('drills')
      .set({ isRevealed })
      .where('id', '=', id)
      .where('isRevealed', '!=', isRevealed)
      .returning('id')
      .execute();
    return changed.length > 0;
  }

  /** Takes the place of the member's earlier guess. */
  async guess(guess: Guess): Promise<void> {
    const { scenario, suspects } = guess;
    await this.database
      .insertInto('guesses')
      .values(guess)
      .onConflict((conflict) =>
        conflict.columns(['drillId', 'userId']).doUpdateSet({ scenario, suspects }),
      )
      .execute();
  }

  /** Everyone's, or one member's. */
  guesses(which: { drillId: string; userId?: string }): Promise<Guess[]> {
    return this.database
      .selectFrom('guesses')
      .selectAll()
      .where((where) => where.and(which))
      .execute();
  }
}
