import { REMOVED_GLOBALS } from '../runtime/blocked-globals';

export function removeGlobals(): void {
  for (let owner: object | null = globalThis; owner; owner = Object.getPrototypeOf(owner)) {
    for (const name of REMOVED_GLOBALS) Reflect.deleteProperty(owner, name);
  }
}
