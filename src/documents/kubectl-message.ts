/** A line of kubectl's standard error: a warning, an error or a log line, bare or as PowerShell wraps it. */
export const KUBECTL_MESSAGE =
  /^(?:Warning: |Error from server|error: |No resources found|[IWE]\d{4} \d\d:\d\d:|kubectl(?:\.exe)? : )/m;

export const KUBECTL_MESSAGE_PROBLEM = {
  message: 'this line is a message from kubectl, such as a "Warning:", and not part of its output',
  hint: 'If it is only a warning, remove it. To keep such lines out, save the output without "2>&1".',
};
