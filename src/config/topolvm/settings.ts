/** topolvm-scheduler's config file, with its defaults filled in. */
export interface TopolvmSettings {
  listen: string;
  'default-divisor': number;
  /** By device class. */
  divisors: Readonly<Record<string, number>>;
  'profiling-bind-address': string;
}

export const DEFAULT_SETTINGS: TopolvmSettings = {
  listen: ':8000',
  'default-divisor': 1,
  divisors: {},
  'profiling-bind-address': '',
};
