import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';

/** Which small form is open, if any. Closing it gives the focus back to the button that opened it. */
export function useDisclosure<Form extends string>(atFirst: () => Form | undefined) {
  // A form that reopens by itself, for its draft, must not take the focus.
  const [state, setState] = useState(() => ({ form: atFirst(), asked: false }));
  const opener = useRef<HTMLElement>(null);

  return {
    ...state,
    /** The props of a button that opens `form`. */
    opens: (form: Form) => ({
      onClick({ currentTarget }: { currentTarget: HTMLElement }) {
        opener.current = currentTarget;
        setState({ form, asked: true });
      },
    }),
    close() {
      flushSync(() => setState({ form: undefined, asked: false }));
      opener.current?.focus();
    },
  };
}
