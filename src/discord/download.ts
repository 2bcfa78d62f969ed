import { DefaultUserAgent } from 'discord.js';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { readCapped } from '../input/file-size.js';
import { Refusal } from '../text/refusal.js';

export type Download = (url: string) => Promise<Uint8Array>;

const DISCORD_CDN = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];

const refusals = {
  foreignFile: {
    en: 'I only read files that were uploaded to Discord.',
    ko: '디스코드에 업로드된 파일만 읽을 수 있습니다.',
  },
  downloadFailed: {
    en: 'I could not download the file from Discord in time. Please upload it again.',
    ko: '디스코드에서 파일을 제때 내려받지 못했습니다. 파일을 다시 올려 주세요.',
  },
};

/** Fetches an upload, capped in bytes and time whatever size it claims. It follows no redirect. */
export function createDownload(apiUrl: string, deadlineMs = 30_000): Download {
  const origins = [...DISCORD_CDN, new URL(apiUrl).origin];
  return async (address) => {
    const url = URL.parse(address);
    if (!url || !origins.includes(url.origin)) throw new Refusal(refusals.foreignFile);
    try {
      const response = await get(url, AbortSignal.timeout(deadlineMs));
      // Node ends the body at this length, whatever is sent.
      const length = Number(response.headers['content-length'] ?? Infinity);
      if (response.statusCode === 200) return await readCapped(response, length);
      response.destroy();
    } catch (error) {
      if (error instanceof Refusal) throw error;
    }
    throw new Refusal(refusals.downloadFailed);
  };
}

function get(url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  // Without one, Cloudflare may block the request.
  const headers = { 'user-agent': DefaultUserAgent };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? https : http)
      .get(url, { signal, headers }, resolve)
      .on('error', reject);
  });
}
