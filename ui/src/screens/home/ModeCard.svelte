<script lang="ts">
  import { t } from "../../locales";

  interface Props {
    mode: "journey" | "daily" | "arcade" | "custom";
    picture: string;
    /** The colour of the light behind the picture. */
    glow: string;
    /** How the player stands in this mode. */
    status?: string;
    onclick: () => void;
  }

  const { mode, picture, glow, status, onclick }: Props = $props();
</script>

<button class="panel" data-mode={mode} style:--glow={glow} {onclick}>
  <span class="picture"><img src={picture} alt="" /></span>
  <b>{t(`mode-${mode}`)}</b>
  <small class="about soft">{t(`${mode}-about`)}</small>
  <small class="status">{status}</small>
</button>

<style>
  button {
    --picture: clamp(44px, 6.6vh, 60px);
    display: grid;
    grid-template:
      "picture name" 1fr
      "about about" auto
      "status status" auto
      / auto minmax(0, 1fr);
    align-items: center;
    column-gap: 6px;
    padding: clamp(6px, 1.3vh, 12px) 8px clamp(6px, 1.3vh, 12px) 12px;
    overflow: hidden;
    border-bottom-width: 3px;
    text-align: start;
    transition: translate var(--beat);
  }

  .picture {
    position: relative;
    grid-area: picture;
    width: var(--picture);
    height: var(--picture);
  }

  .picture::before {
    content: "";
    position: absolute;
    inset: -70%;
    background: radial-gradient(closest-side, var(--glow), transparent);
    opacity: 0.36;
  }

  img {
    position: relative;
    width: 100%;
    transition: scale var(--slow) var(--spring);
  }

  b,
  small {
    position: relative;
  }

  b {
    grid-area: name;
    font: 600 1.25rem / 1.1 var(--font-display);
  }

  small {
    min-height: 1.25em;
    font-size: 0.8rem;
    line-height: 1.25;
  }

  .about {
    grid-area: about;
    margin-top: 3px;
  }

  .status {
    grid-area: status;
    color: var(--accent);
    font-weight: 800;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--accent);
      translate: 0 -2px;
    }

    button:hover img {
      scale: 1.1;
    }
  }

  button:active {
    translate: 0 2px;
  }

  @media (min-width: 720px) and (min-height: 521px) {
    button {
      --picture: clamp(56px, 12vh, 104px);
      grid-template: "picture" "name" "about" 1fr "status" / minmax(0, 1fr);
      justify-items: center;
      padding: 14px 8px;
      text-align: center;
    }

    b {
      margin-top: 6px;
      font-size: 1.45rem;
    }

    small {
      font-size: 0.88rem;
    }
  }
</style>
