// Builders for descheduler policies.

type Fields = Record<string, any>;

const BALANCE = /Utilization|Duplicates|TopologySpread/;

/** A profile that configures each plugin with its args, and enables the strategies in the order given. */
export function profile(plugins: Fields, name = 'main') {
  const strategies = Object.keys(plugins).filter((plugin) => plugin !== 'DefaultEvictor');
  return {
    name,
    pluginConfig: Object.entries(plugins).map(([plugin, args]) => ({ name: plugin, args })),
    plugins: {
      deschedule: { enabled: strategies.filter((plugin) => !BALANCE.test(plugin)) },
      balance: { enabled: strategies.filter((plugin) => BALANCE.test(plugin)) },
    },
  };
}

export function policy(plugins: Fields, settings: Fields = {}) {
  return { apiVersion: 'descheduler/v1alpha2', kind: 'DeschedulerPolicy', profiles: [profile(plugins)], ...settings };
}
