// A character in a link: its draft as JSON, deflated, in base64url. Deflating also gives it a checksum.

import { Unreadable, asDraft } from "./draft.mjs";

export const LINK_START = "#character=";

/** @type {(bytes: BlobPart, through: CompressionStream | DecompressionStream) => Response} */
const piped = (bytes, through) => new Response(new Blob([bytes]).stream().pipeThrough(through));

/** @param {Draft} draft */
export async function linkTo(draft) {
  const bytes = new Uint8Array(await piped(JSON.stringify(draft), new CompressionStream("deflate")).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return location.href.split(/[?#]/)[0] + LINK_START + packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} hash @returns {Promise<Draft>} */
export async function fromLink(hash) {
  let data;
  try {
    // Mail breaks a long link over lines, and a chat takes in the full stop or bracket after it.
    const letters = decodeURIComponent(hash.slice(LINK_START.length)).replace(/\s/g, "").replace(/[.,;:!?)\]>"']+$/, "");
    const packed = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
    data = await piped(Uint8Array.from(packed, (letter) => letter.charCodeAt(0)), new DecompressionStream("deflate")).json();
  } catch {
    throw new Unreadable("It is damaged, perhaps cut short on its way. Ask for it to be sent again.");
  }
  return asDraft(data);
}
