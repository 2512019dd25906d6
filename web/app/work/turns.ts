/** Many embeds often have work at the same moment. Each piece gets a task of its own, so that the host can paint. */

const waiting: (() => void)[] = [];
const channel = new MessageChannel();

channel.port1.onmessage = () => {
  waiting.shift()?.();
  if (waiting.length > 0) channel.port2.postMessage(0);
};

export const nextTurn = (): Promise<void> =>
  new Promise((resolve) => {
    if (waiting.push(resolve) === 1) channel.port2.postMessage(0);
  });
