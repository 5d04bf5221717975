<!-- @component The rules, with pictures. What the printed rulebook leaves open is listed at the end. -->
<script lang="ts">
  import Card from "../lib/cards/Card.svelte";
  import { type Colour, cardName, colourName } from "../lib/cards/cards";
  import Pips from "../lib/cards/Pips.svelte";
  import Suit from "../lib/cards/Suit.svelte";
  import { t } from "../lib/platform/i18n.svelte";
  import Avatar from "../lib/ui/Avatar.svelte";
  import Grasshopper from "../lib/ui/Grasshopper.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import TrickCard from "./TrickCard.svelte";

  const TRUMP: Colour = "R";
  const HAND_SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
  const TRICKS = [
    { why: "highest", cards: ["Y4", "G9", "B7"], best: "G9" },
    { why: "equal", cards: ["Y3", "G15", "B15", "Y15"], best: "G15" },
    { why: "trump", cards: ["B20", "G20", "R1"], best: "R1" },
    { why: "led", cards: ["R9", "R2", "B20"], best: "R9" },
  ];
  const SCORES = [
    { outcome: "zero", bid: 0, tricks: 0, written: "20" },
    { outcome: "kept", bid: 3, tricks: 3, written: "13" },
    { outcome: "missed", bid: 1, tricks: 2, written: "2-" },
  ];
  const ADVICE = ["bid", "sum", "shed", "spoil"];
  const OURS = ["length", "dealer", "rotation", "ties", "winner", "blind", "reveal", "shared"];
</script>

<div class="rulebook">
  <section>
    <h2>{t("rules-idea-title")}</h2>
    <div class="cards fan">
      {#each ["R7", "Y20", "G1", "B15"] as card (card)}
        <div><Card {card} /></div>
      {/each}
    </div>
    <p>{t("rules-idea")}</p>
    <p>{t("rules-cards")}</p>
  </section>

  <section>
    <h2>{t("rules-rounds-title")}</h2>
    <div class="hill" aria-hidden="true">
      {#each HAND_SIZES as size, index (index)}
        <span style:height="{1.1 + size * 0.4}em">{size}</span>
      {/each}
      <span class="blind"><Icon name="moon" /></span>
    </div>
    <p>{t("rules-rounds")}</p>
    <p>{t("rules-deal")}</p>
  </section>

  <section>
    <h2>{t("rules-bid-title")}</h2>
    <div class="bidders" aria-hidden="true">
      {#each [0, 2, 1] as bid, seat (seat)}
        <span
          ><Avatar {seat} /><b>{bid}</b>{#if bid === 2}
            <Icon name="flag" />
          {/if}</span
        >
      {/each}
    </div>
    <p>{t("rules-bid")}</p>
    <p>{t("rules-lead")}</p>
  </section>

  <section>
    <h2>{t("rules-play-title")}</h2>
    <p>{t("rules-play")}</p>
    <p>{t("rules-take")}</p>
    <p class="trump">
      <b>{t("table-trump")}: <Suit colour={TRUMP} /> {colourName(TRUMP)}</b>
    </p>
    <div class="examples side-by-side">
      {#each TRICKS as { why, cards, best } (why)}
        <figure>
          <div class="cards" role="img" aria-label={cards.map(cardName).join(", ")}>
            {#each cards as card (card)}
              <div><TrickCard {card} trump={TRUMP} best={card === best} /></div>
            {/each}
          </div>
          <figcaption>{t(`rules-example-${why}`)}</figcaption>
        </figure>
      {/each}
    </div>
  </section>

  <section>
    <h2>{t("rules-score-title")}</h2>
    {#each SCORES as { outcome, bid, tricks, written } (outcome)}
      <div class="score">
        <span class={outcome}><b>{written}</b><Pips {bid} {tricks} /></span>
        <p>{t(`rules-score-${outcome}`)}</p>
      </div>
    {/each}
  </section>

  <section>
    <h2>{t("ui-blind-round")}</h2>
    <div class="beside">
      <div><Grasshopper mood="blind" /></div>
      <p>{t("rules-blind")}</p>
    </div>
  </section>

  <section>
    <h2>{t("rules-end-title")}</h2>
    <div class="beside">
      <div><Grasshopper mood="cheer" /></div>
      <p>{t("rules-end")}</p>
    </div>
  </section>

  <section>
    <h2>{t("rules-advice-title")}</h2>
    <ul>
      {#each ADVICE as topic (topic)}
        <li>{t(`rules-advice-${topic}`)}</li>
      {/each}
    </ul>
  </section>

  <section>
    <h2>{t("rules-ours-title")}</h2>
    <p>{t("rules-ours-intro")}</p>
    <ul>
      {#each OURS as topic (topic)}
        <li>{t(`rules-ours-${topic}`)}</li>
      {/each}
    </ul>
    <p class="muted"><small>{t("ui-credit")}</small></p>
  </section>
</div>

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
  }
  section + section {
    margin-top: 1.3em;
    padding-top: 1.3em;
    border-top: 2px dashed var(--line);
  }
  ul {
    padding-left: 1.2em;
    list-style: disc;
  }
  .cards {
    display: flex;
    gap: 0.5em;
    justify-content: center;
    padding: 0.6em 0;
  }
  .cards > div {
    flex: 0 1 3.8em;
  }
  .fan > div {
    flex-basis: 5.6em;
    rotate: -4deg;
  }
  .fan > :nth-child(even) {
    rotate: 4deg;
  }
  .hill {
    display: flex;
    gap: 1px;
    align-items: end;
  }
  .hill span {
    flex: 1;
    min-width: 0;
    border-radius: 0.5em 0.5em 0 0;
    background: var(--accent);
    color: var(--on-accent);
    font: 800 clamp(0.6em, 2.8vw, 0.9em) / 1.6 var(--font-display);
    text-align: center;
    white-space: nowrap;
  }
  .hill .blind {
    background: #6b3f5e;
    color: #fff;
  }
  .bidders {
    display: flex;
    justify-content: space-evenly;
  }
  .bidders span {
    display: flex;
    gap: 0.25em;
    align-items: center;
    color: var(--bad);
  }
  .bidders b {
    width: 1.6em;
    border-radius: 50% 50% 50% 10%;
    background: var(--sun);
    color: var(--on-sun);
    font: 800 1.2em / 1.6 var(--font-display);
    text-align: center;
  }
  .trump {
    text-align: center;
  }
  .examples {
    --narrowest: 15em;
    gap: 0.6em;
  }
  figure {
    padding: 0.6em 0.9em 0.8em;
    border-radius: var(--radius);
    background: var(--good-soft);
    text-align: center;
  }
  .score,
  .beside {
    display: flex;
    gap: 0.9em;
    align-items: center;
  }
  .score span {
    display: grid;
    flex: 0 0 4em;
    justify-items: center;
    padding: 0.4em 0 0.6em;
    border-radius: var(--radius);
    background: var(--good-soft);
    color: var(--good);
  }
  .score b {
    font: 800 1.7em / 1.2 var(--font-display);
  }
  .score .missed {
    background: var(--bad-soft);
    color: var(--bad);
  }
  .beside > div {
    flex: 0 0 clamp(4em, 20vw, 7em);
  }
</style>
