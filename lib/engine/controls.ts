import type { Change, UserInput } from './event-log';
import type { Button, KeyInput, PointerInput, Settings } from './game';
import type { GameDefinition } from './session-protocol';

/** A paused game queues no more than this. Releases are always queued. */
const MAX_PENDING_CHANGES = 2_000;

type InputRules = Pick<GameDefinition, 'controls'> & Partial<GameDefinition>;

export const isPress = (input: UserInput): boolean =>
  'pointer' in input ? input.pointer === 'down' : input.down;

/** What the reader has done that the game has yet to be told. */
export class Controls {
  pending: Change[] = [];
  readonly held = new Set<Button>();
  private readonly heldKeys = new Map<string, KeyInput>();
  private readonly heldPointers = new Map<number, PointerInput>();

  constructor(private readonly getRules: () => InputRules) {}

  get isHolding(): boolean {
    return this.held.size + this.heldKeys.size + this.heldPointers.size > 0;
  }

  /** Whether the input means anything: one that the game reads, and a real change. */
  accepts(input: UserInput): boolean {
    const { controls, usesPointer = false, usesKeys = false } = this.getRules();
    if ('button' in input) {
      return controls.buttons.includes(input.button) && input.down !== this.held.has(input.button);
    }
    const isRelease = 'key' in input ? !input.down : input.pointer === 'up';
    if (isRelease) {
      return 'key' in input ? this.heldKeys.has(input.code) : this.heldPointers.has(input.id);
    }
    return this.pending.length < MAX_PENDING_CHANGES && ('key' in input ? usesKeys : usesPointer);
  }

  add(input: UserInput): void {
    if ('button' in input) {
      if (this.getRules().controls.hold && input.down) this.held.add(input.button);
      else this.held.delete(input.button);
    } else if ('key' in input) {
      if (input.down) this.heldKeys.set(input.code, input);
      else this.heldKeys.delete(input.code);
    } else {
      if (input.buttons > 0) this.heldPointers.set(input.id, input);
      else this.heldPointers.delete(input.id);
      // Like a browser, deliver one move a frame.
      const last = this.pending.at(-1);
      const followsMove =
        last && 'pointer' in last && last.pointer === 'move' && last.id === input.id;
      if (followsMove && input.pointer === 'move') this.pending.pop();
    }
    this.pending.push(input);
  }

  addSettings(settings: Settings): void {
    for (const [setting, value] of Object.entries(settings)) this.pending.push({ setting, value });
  }

  /** Learns which keys and pointers a recorded run left down, so that they can be released. */
  followLog(entries: readonly object[]): void {
    const { pending } = this;
    this.pending = [];
    for (const entry of entries) {
      if ('key' in entry || 'pointer' in entry) this.add(entry as UserInput);
    }
    this.pending = pending;
  }

  /** Lets go of every button, whoever was holding it, and of each key and pointer. */
  releaseAll(): void {
    const { buttons, hold } = this.getRules().controls;
    if (hold) for (const button of buttons) this.add({ button, down: false });
    for (const key of this.heldKeys.values()) this.add({ ...key, down: false, repeat: false });
    for (const pointer of this.heldPointers.values()) {
      // A release by the site is no click, so it names no button.
      this.add({ ...pointer, pointer: 'up', buttons: 0, changedButton: -1 });
    }
  }
}
