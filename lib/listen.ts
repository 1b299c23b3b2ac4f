type Events = WindowEventMap & DocumentEventMap & HTMLElementEventMap;
type Listeners = { [Name in keyof Events]?: (event: Events[Name]) => void };

export type Stop = () => void;

/** Adds listeners to `target`, until the returned function is called. */
export function listen(target: EventTarget, listeners: Listeners): Stop {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [name, listener] of entries) target.addEventListener(name, listener);
  return () => {
    for (const [name, listener] of entries) target.removeEventListener(name, listener);
  };
}

export function stopAll(...stops: Stop[]): Stop {
  return () => stops.forEach((stop) => stop());
}
