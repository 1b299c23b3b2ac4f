import { useLocale } from 'next-intl';
import { useMemo } from 'react';

/** Writes a number as the reader's language does, with a true minus sign. */
export function useNumber(digits = 2): (value: number) => string {
  const locale = useLocale();
  return useMemo(() => {
    const options = { maximumFractionDigits: digits, signDisplay: 'negative' } as const;
    const { format } = new Intl.NumberFormat(locale, options);
    return (value) => format(value).replace('-', '−');
  }, [locale, digits]);
}
