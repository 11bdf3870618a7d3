/** Whether pods could reach the API server by this name, under any cluster domain. */
export function isApiServiceName(host: string): boolean {
  return /^kubernetes(\.default(\..*)?|\.)?$/i.test(host);
}
