// The build puts this in the place of Vite's own helper, whose other cases would cost the first load 600 bytes.

const linked = new Map<string, Promise<unknown>>();

/** A stylesheet is waited for. A script is only fetched early, and its import reports any failure. */
function link(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    if (document.querySelector(`link[href="${href}"]`)) return onload(null);
    const isStyle = href.endsWith('.css');
    const attributes = isStyle ? { rel: 'stylesheet', onload, onerror } : { rel: 'modulepreload' };
    document.head.append(Object.assign(document.createElement('link'), { href }, attributes));
    if (!isStyle) onload(null);
  });
}

/** Vite wraps each `import()` in a call to this, with the files that the module needs. */
export async function __vitePreload<Module>(
  load: () => Promise<Module>,
  files: string[] = [],
): Promise<Module> {
  for (const file of files) if (!linked.has(file)) linked.set(file, link(`/${file}`));
  await Promise.all(files.map((file) => linked.get(file)));
  return load();
}
