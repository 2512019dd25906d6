/** Registers the service worker at `url`, and starts to install a new release if there is one. */
export async function register(url: string): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(url);
  // A browser looks for a new release by itself, but only later.
  if (!registration.installing) await registration.update().catch(() => {});
  return registration;
}
