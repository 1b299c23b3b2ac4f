/** 32-bit FNV-1a. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** Of plain data. JSON writes each number to its last bit. */
export function fingerprint(state: unknown): string {
  return hashText(JSON.stringify(state)).toString(16).padStart(8, '0');
}
