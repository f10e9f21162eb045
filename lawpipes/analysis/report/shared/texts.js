// Unpacks what texts.py packed.

const pageLoaded = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** The {text, direction, key_sentences, predictions} of the nth document, from 0. */
export async function contentOf(docNumber) {
  await pageLoaded;
  const packed = atob(document.getElementById(`text-${docNumber}`).textContent);
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = packed.charCodeAt(i);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}
