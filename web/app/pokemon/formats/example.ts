/** The most used sets of these two in their format. They stand here so that the first answer needs no table of sets. */
export const example = [
  "format=vgc-reg-h&field.doubles=true",
  "a=garchomp&a.level=50&a.ability=rough-skin&a.item=life-orb&a.nature=jolly&a.teraType=steel",
  "a.moves=dragon-claw,earthquake,protect,stomping-tantrum&a.evs.atk=252&a.evs.spd=4&a.evs.spe=252",
  "b=gholdengo&b.level=50&b.ability=good-as-gold&b.item=life-orb&b.nature=timid&b.teraType=water",
  "b.moves=make-it-rain,nasty-plot,protect,shadow-ball&b.ivs.atk=0",
  "b.evs.hp=52&b.evs.def=4&b.evs.spa=196&b.evs.spd=4&b.evs.spe=252",
].join("&");
