import type { Row } from './rows';

/** The product refused an edit or computed a wrong result, so there is no valid figure. */
export class MeasurementFailure extends Error {}

/** The rows from `measureRows`, or one failed row named `measure` after a `MeasurementFailure`. */
export async function catchFailure(
  measure: string,
  measureRows: (measure: string) => Promise<Row[]>,
): Promise<Row[]> {
  try {
    return await measureRows(measure);
  } catch (error) {
    if (!(error instanceof MeasurementFailure)) throw error;
    return [{ measure, value: NaN, unit: '', failure: error.message }];
  }
}
