import { readStored, writeStored } from '../storage';

const KEY = 'boucle:name';

/** The name that this browser last signed with. */
export const lastName = (): string => readStored(KEY) ?? '';

export const rememberName = (name: string): boolean => writeStored(KEY, name);
