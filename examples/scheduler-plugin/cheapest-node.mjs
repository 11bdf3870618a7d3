// Prefers cheap nodes, and keeps pods off those that cost more than the conf allows.

/** @type {import('kube-stowage').SchedulerPlugin} */
export default {
  name: 'cheapest-node',

  open({ arguments: { label = 'example.com/hourly-price', maxPrice = Infinity, weight = 100 } }) {
    const priceOf = (node) => Number(node.metadata.labels?.[String(label)]) || 0;
    return {
      predicate: (_pod, node) => (priceOf(node) > Number(maxPrice) ? 'node(s) cost too much' : undefined),
      nodeOrder: (_pod, node) => -Number(weight) * priceOf(node),
    };
  },
};
