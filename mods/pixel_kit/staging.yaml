emotes:
  alert: {image: art/ui/alert.png, seconds: 0.5, sound: alert}
  question: {image: art/ui/emote_question.png}
  heart: {image: art/ui/emote_heart.png, frames: 4}
  music: {image: art/ui/emote_music.png, frames: 4}
  anger: {image: art/ui/emote_anger.png}
  worry: {image: art/ui/emote_worry.png, frames: 3}
  silence: {image: art/ui/emote_silence.png, frames: 4, seconds: 1.2}
  idea: {image: art/ui/emote_idea.png, frames: 2, sound: chime}
  sleep: {image: art/ui/emote_sleep.png, frames: 2, seconds: 1.2}

tints:
  dusk: {colour: f07838, strength: 25%}
  gloom: {colour: "181440", strength: 45%}
  memory: {colour: c8a060, strength: 40%}
  frost: {colour: c0e8ff, strength: 35%}
  danger: {colour: d82030, strength: 30%}
  flash: {colour: ffffff, strength: 90%}
