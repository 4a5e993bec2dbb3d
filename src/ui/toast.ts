export type ToastMessage = { title: string; description?: string; tone?: 'success' | 'error' };

let waiting: ToastMessage[] = [];
const listeners = new Set<() => void>();

function setWaiting(messages: ToastMessage[]) {
  waiting = messages;
  for (const listener of listeners) listener();
}

/** Shows a toast. The toaster loads late, so messages wait here until it takes them. */
export function toast(message: ToastMessage) {
  setWaiting([...waiting, message]);
}

export const toastQueue = {
  subscribe(listener: () => void) {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
  peek: () => waiting,
  take() {
    const messages = waiting;
    if (messages.length > 0) setWaiting([]);
    return messages;
  },
};
