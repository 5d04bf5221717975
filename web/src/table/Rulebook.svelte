<!-- @component The rules in force, with pictures. What the printed rulebook leaves open is listed at the end. -->
<script lang="ts">
  import Card from "../lib/cards/Card.svelte";
  import { type Colour, cardName, colourName } from "../lib/cards/cards";
  import Pips from "../lib/cards/Pips.svelte";
  import Suit from "../lib/cards/Suit.svelte";
  import Hill from "../lib/house/Hill.svelte";
  import InForce from "../lib/house/InForce.svelte";
  import { bidsInWords, outcomesInWords } from "../lib/house/words";
  import { t } from "../lib/platform/i18n.svelte";
  import {
    endsBlind,
    handsOf,
    hasGrasshoppers,
    houseOf,
    points,
    prizesZero,
    RULEBOOK,
    type Rules,
    scoringOf,
  } from "../lib/rules";
  import { written } from "../lib/sheet/result";
  import Avatar from "../lib/ui/Avatar.svelte";
  import Grasshopper from "../lib/ui/Grasshopper.svelte";
  import Icon from "../lib/ui/Icon.svelte";
  import TrickCard from "./TrickCard.svelte";

  const { rules }: { rules: Rules } = $props();
  const TRUMP: Colour = "R";
  const TRICKS = [
    { why: "highest", cards: ["Y4", "G9", "B7"], best: "G9" },
    { why: "equal", cards: ["Y3", "G15", "B15", "Y15"], best: "G15" },
    { why: "trump", cards: ["B20", "G20", "R1"], best: "R1" },
    { why: "led", cards: ["R9", "R2", "B20"], best: "R9" },
  ];
  const SCORES = [
    { outcome: "zero", bid: 0, tricks: 0 },
    { outcome: "kept", bid: 3, tricks: 3 },
    { outcome: "missed", bid: 1, tricks: 2 },
  ] as const;
  const ADVICE = ["bid", "sum", "shed", "spoil"];
  const scoring = $derived(scoringOf(rules));
  const hoppers = $derived(hasGrasshoppers(rules));
  const isFullGame = $derived(endsBlind(rules) && String(handsOf(rules)) === String(handsOf(RULEBOOK)));
  const idea = $derived([
    t("rules-idea"),
    scoring.zero >= points(scoring, rules.max_hand, rules.max_hand) && prizesZero(rules) ? t("rules-idea-zero") : "",
    hoppers ? t("rules-idea-grasshopper") : "",
    t("rules-idea-who"),
  ]);
  const ours = $derived([
    ...["length", "dealer", "rotation", "ties", "winner"],
    ...(endsBlind(rules) ? ["blind", "reveal"] : []),
    "shared",
  ]);
</script>

<div class="rulebook">
  {#if houseOf(rules)}
    <section>
      <h2>{t("house-title")}</h2>
      <InForce {rules} />
    </section>
  {/if}

  <section>
    <h2>{t("rules-idea-title")}</h2>
    <div class="cards fan">
      {#each ["R7", "Y20", "G1", "B15"] as card (card)}
        <div><Card {card} /></div>
      {/each}
    </div>
    <p>{idea.join(" ")}</p>
    <p>{t("rules-cards")}</p>
  </section>

  <section>
    <h2>{t("house-rounds", { rounds: handsOf(rules).length })}</h2>
    <Hill {rules} />
    <p>{t(isFullGame ? "rules-rounds-usual" : "rules-rounds-other")}</p>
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
    <p>{t("rules-bid")} {bidsInWords(rules)}</p>
    <p>{t(rules.lead === "bidder" ? "rules-lead" : "ui-lead-about-winner")}</p>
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
    {#each SCORES as { outcome, bid, tricks } (outcome)}
      <div class="score">
        <span class={outcome}
          ><b>{written(rules, points(scoring, bid, tricks), bid !== tricks)}</b><Pips {bid} {tricks} /></span
        >
        <p>
          {t(`rules-score-${outcome}`, { points: outcomesInWords(rules)[outcome] })}
          {bid !== tricks && hoppers ? t("rules-score-mark") : ""}
        </p>
      </div>
    {/each}
  </section>

  {#if endsBlind(rules)}
    <section>
      <h2>{t("ui-blind-round")}</h2>
      <div class="beside">
        <div><Grasshopper mood="blind" /></div>
        <p>{t("rules-blind-round")}</p>
      </div>
    </section>
  {/if}

  <section>
    <h2>{t("rules-end-title")}</h2>
    <div class="beside">
      <div><Grasshopper mood="cheer" /></div>
      <p>{hoppers ? t("rules-end", { cost: scoring.grasshopper }) : t("rules-end-plain")}</p>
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
      {#each ours as topic (topic)}
        <li>{t(`rules-ours-${topic}`)}</li>
      {/each}
    </ul>
    <p>{t("house-about")}</p>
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
