import './styles/index.css';

const COPIED_FOR_MS = 2000;

// One listener serves the buttons of rendered pages and of islands alike.
document.addEventListener('click', async ({ target }) => {
  const button = (target as Element).closest<HTMLElement>('[data-copy]');
  const text = button?.parentElement?.querySelector('pre');
  const verb = button?.firstElementChild;
  if (!verb || !text) return;
  try {
    await navigator.clipboard.writeText(text.textContent);
    verb.textContent = 'Copied';
  } catch {
    // Browsers offer no clipboard over plain HTTP.
    getSelection()?.selectAllChildren(text);
    verb.textContent = 'Selected';
  }
  setTimeout(() => verb.replaceChildren('Copy'), COPIED_FOR_MS);
});

if (document.querySelector('[data-island]')) import('./frame/hydrate.tsx');
