// Matches pkg/scheduler/framework/plugins/helper/shape_score.go in Kubernetes.
import type { Shape } from '../../../config/kube-scheduler/resolved.ts';
import { MAX_SCORE } from '../../framework/node-scorer.ts';

const curves = new WeakMap<Shape, Uint8Array>();

/** The score at each whole percent of use: straight lines between the shape's points, truncated toward zero. */
export function curveOf(shape: Shape): Uint8Array {
  let curve = curves.get(shape);
  if (!curve) {
    const points = shape.map(({ utilization, score }) => ({ x: utilization, y: score * 10 }));
    curve = Uint8Array.from({ length: MAX_SCORE + 1 }, (_, x) => {
      const to = points.find((point) => x <= point.x);
      const from = points.findLast((point) => point.x < x);
      if (!from || !to) return (from ?? to)?.y ?? 0;
      return from.y + Math.trunc(((to.y - from.y) * (x - from.x)) / (to.x - from.x));
    });
    curves.set(shape, curve);
  }
  return curve;
}
