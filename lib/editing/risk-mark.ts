import { listen, stopAll, type Stop } from '../listen';
import { markRisky, type Scope } from './drafts';

/**
 * Marks drafts while they are being tried, so that they reopen paused if they bring the tab down.
 * A page that can say goodbye has not been brought down.
 */
export class RiskMark {
  private isTrying = false;
  private ranAway = false;
  private hasLeft = false;

  constructor(private readonly scope: () => Scope) {}

  /** Follows the page, until the returned function is called. */
  open(): Stop {
    const arrive = () => void (this.hasLeft = false);
    const leave = () => {
      if (this.isTrying) this.tried(this.ranAway);
      this.hasLeft = true;
    };
    arrive();
    return stopAll(leave, listen(window, { pageshow: arrive, pagehide: leave }));
  }

  trying(): void {
    if (this.hasLeft) return;
    this.isTrying = true;
    markRisky(this.scope(), true);
  }

  tried(ranAway: boolean): void {
    // Leaving ends the workers, which passes for a hang.
    if (this.hasLeft) return;
    this.isTrying = false;
    this.ranAway = ranAway;
    markRisky(this.scope(), ranAway);
  }
}
