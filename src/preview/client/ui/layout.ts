/** Each `template` is replaced by the application with its id. */
export const LAYOUT = `<canvas id="board" role="img" aria-label="The map"></canvas>
<main id="interface">
  <section id="ui-left"><template id="scene-controls"></template><template id="players"></template></section>
  <section id="ui-middle">
    <div id="ui-top"><template id="scene-navigation"></template></div>
    <div id="ui-bottom"><template id="hotbar"></template></div>
  </section>
  <section id="ui-right"><template id="sidebar"></template></section>
</main>
<ol id="notifications" class="plain" aria-live="polite"></ol>
<aside id="tooltip" role="tooltip" hidden></aside>`;
