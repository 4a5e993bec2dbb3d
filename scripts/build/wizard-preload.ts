/**
 * Inlined in every page. A visitor who presses a dialog's button before the scripts arrive would
 * wait for them, and only then for the dialog's own. This fetches the wizard's at the press, and
 * the other dialogs share most of those files.
 */
export const wizardPreload = (files: string[]) =>
  `{
  const files = '${files.join(' ')}'.split(' ');
  addEventListener('click', ({ target }) => {
    if ('hydrated' in document.documentElement.dataset) return;
    if (!target.closest('[aria-haspopup=dialog]')) return;
    for (const href of files.splice(0)) {
      document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
    }
  }, true);
}`;
