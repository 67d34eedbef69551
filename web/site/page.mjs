// What the pages of the site and of the one file have in common.

/** The server's policy, and leave to run the engine in workers. @param {Record<string, string>} sources */
function policyOf({ script, style, font, connect, worker }) {
  return [
    "default-src 'none'",
    `script-src ${script} 'wasm-unsafe-eval'`,
    `style-src ${style}`,
    `font-src ${font}`,
    "img-src 'self' data: blob:",
    `connect-src ${connect}`,
    `worker-src ${worker}`,
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** @param {string} page @param {string | RegExp} old @param {string} text It is taken as it is, even "$&". */
export function put(page, old, text) {
  const changed = page.replace(old, () => text);
  if (changed === page) throw new Error(`web/index.html no longer holds ${old}`);
  return changed;
}

/** Seen until the script runs. A preview of a file, such as an iPad's or a mail program's, never runs it. */
const WAITING = `<div id="app"><main class="pending">
      <h1 class="wordmark">Vedette</h1>
      <div class="stack if-stuck">
        <p>If nothing more appears, open this in an up-to-date browser with JavaScript, not in a preview. From a disk, open vedette.html. An iPad or iPhone needs the site’s address.</p>
        <p lang="it">Se non appare altro, apri la pagina in un browser aggiornato con JavaScript, non in un’anteprima. Da un disco, apri vedette.html. Su iPad o iPhone serve l’indirizzo del sito.</p>
        <p lang="fr">Si rien d’autre n’apparaît, ouvrez cette page dans un navigateur à jour avec JavaScript, et non dans un aperçu. Depuis un disque, ouvrez vedette.html. Sur iPad ou iPhone, il faut l’adresse du site.</p>
      </div>
    </main></div>`;

/**
 * The time of the build is in the page, so that an update brings only the scripts that have changed.
 * @param {string} page web/index.html @param {number} built @param {Record<string, string>} sources
 */
export function withoutServer(page, built, sources) {
  const charset = '<meta charset="utf-8">';
  const head = `${charset}
    <meta http-equiv="Content-Security-Policy" content="${policyOf(sources)}">
    <meta name="referrer" content="same-origin">
    <meta id="built" name="built" content="${built}">`;
  return put(put(page, charset, head), '<div id="app"></div>', WAITING);
}

/** The line of "made:engine" that reads it. */
export const BUILT = 'export const built = Number(document.getElementById("built").content);';
