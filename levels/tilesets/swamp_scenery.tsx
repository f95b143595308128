<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="swamp_scenery" tilewidth="100" tileheight="116" tilecount="79" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="obstacle">
  <image width="68" height="81" source="swamp_scenery/willow.png"/>
  <objectgroup draworder="index">
   <object id="1" x="24" y="67">
    <polygon points="16,0 22,3 22,7 16,10 6,10 0,7 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="obstacle">
  <image width="68" height="80" source="swamp_scenery/old_willow.png"/>
  <objectgroup draworder="index">
   <object id="1" x="22" y="66">
    <polygon points="16,0 22,3 22,7 16,10 6,10 0,7 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="obstacle">
  <image width="56" height="69" source="swamp_scenery/dead_tree.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="59">
    <polygon points="13,0 18,2 18,6 13,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="obstacle">
  <image width="56" height="69" source="swamp_scenery/crooked_dead_tree.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="59">
    <polygon points="13,0 18,2 18,6 13,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="obstacle">
  <image width="54" height="27" source="swamp_scenery/hollow_log.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="15">
    <polygon points="33,0 44,3 44,7 33,10 11,10 0,7 0,3 11,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <image width="27" height="39" source="swamp_scenery/cattails.png"/>
 </tile>
 <tile id="6" type="obstacle">
  <image width="40" height="57" source="swamp_scenery/violet_toadstool.png"/>
  <objectgroup draworder="index">
   <object id="1" x="9" y="49">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="obstacle">
  <image width="34" height="41" source="swamp_scenery/red_toadstool.png"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="33">
    <polygon points="10,0 14,2 14,4 10,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="obstacle">
  <image width="25" height="30" source="swamp_scenery/glowing_toadstool.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="22">
    <polygon points="10,0 14,2 14,4 10,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <image width="43" height="29" source="swamp_scenery/fireflies.png"/>
  <animation>
   <frame tileid="9" duration="160"/>
   <frame tileid="10" duration="160"/>
   <frame tileid="11" duration="160"/>
   <frame tileid="12" duration="160"/>
  </animation>
 </tile>
 <tile id="10">
  <image width="43" height="29" source="swamp_scenery/fireflies_2.png"/>
 </tile>
 <tile id="11">
  <image width="43" height="29" source="swamp_scenery/fireflies_3.png"/>
 </tile>
 <tile id="12">
  <image width="43" height="29" source="swamp_scenery/fireflies_4.png"/>
 </tile>
 <tile id="13">
  <image width="48" height="29" source="swamp_scenery/more_fireflies.png"/>
  <animation>
   <frame tileid="13" duration="160"/>
   <frame tileid="14" duration="160"/>
   <frame tileid="15" duration="160"/>
   <frame tileid="16" duration="160"/>
  </animation>
 </tile>
 <tile id="14">
  <image width="48" height="29" source="swamp_scenery/more_fireflies_2.png"/>
 </tile>
 <tile id="15">
  <image width="48" height="29" source="swamp_scenery/more_fireflies_3.png"/>
 </tile>
 <tile id="16">
  <image width="48" height="29" source="swamp_scenery/more_fireflies_4.png"/>
 </tile>
 <tile id="17" type="obstacle">
  <image width="28" height="26" source="swamp_scenery/mossy_boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="12">
    <polygon points="18,0 24,3 24,9 18,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="obstacle">
  <image width="84" height="116" source="swamp_scenery/hut.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="96">
    <polygon points="52,0 70,5 70,13 52,18 18,18 0,13 0,5 18,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="18" duration="160"/>
   <frame tileid="19" duration="160"/>
   <frame tileid="20" duration="160"/>
   <frame tileid="21" duration="160"/>
  </animation>
 </tile>
 <tile id="19" type="obstacle">
  <image width="84" height="116" source="swamp_scenery/hut_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="96">
    <polygon points="52,0 70,5 70,13 52,18 18,18 0,13 0,5 18,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="obstacle">
  <image width="84" height="116" source="swamp_scenery/hut_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="96">
    <polygon points="52,0 70,5 70,13 52,18 18,18 0,13 0,5 18,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="obstacle">
  <image width="84" height="116" source="swamp_scenery/hut_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="96">
    <polygon points="52,0 70,5 70,13 52,18 18,18 0,13 0,5 18,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="obstacle">
  <image width="36" height="40" source="swamp_scenery/cauldron.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="28">
    <polygon points="18,0 24,3 24,7 18,10 6,10 0,7 0,3 6,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="22" duration="160"/>
   <frame tileid="23" duration="160"/>
   <frame tileid="24" duration="160"/>
   <frame tileid="25" duration="160"/>
  </animation>
 </tile>
 <tile id="23" type="obstacle">
  <image width="36" height="40" source="swamp_scenery/cauldron_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="28">
    <polygon points="18,0 24,3 24,7 18,10 6,10 0,7 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="obstacle">
  <image width="36" height="40" source="swamp_scenery/cauldron_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="28">
    <polygon points="18,0 24,3 24,7 18,10 6,10 0,7 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="obstacle">
  <image width="36" height="40" source="swamp_scenery/cauldron_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="28">
    <polygon points="18,0 24,3 24,7 18,10 6,10 0,7 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="obstacle">
  <image width="27" height="55" source="swamp_scenery/skull_pole.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="47">
    <polygon points="7,0 10,2 10,4 7,6 3,6 0,4 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="obstacle">
  <image width="23" height="49" source="swamp_scenery/lantern.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="41">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="27" duration="160"/>
   <frame tileid="28" duration="160"/>
   <frame tileid="29" duration="160"/>
   <frame tileid="30" duration="160"/>
  </animation>
 </tile>
 <tile id="28" type="obstacle">
  <image width="23" height="49" source="swamp_scenery/lantern_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="41">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="obstacle">
  <image width="23" height="49" source="swamp_scenery/lantern_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="41">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="obstacle">
  <image width="23" height="49" source="swamp_scenery/lantern_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="41">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="obstacle">
  <image width="25" height="25" source="swamp_scenery/gravestone.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="obstacle">
  <image width="31" height="50" source="swamp_scenery/blue_banner.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="160"/>
   <frame tileid="33" duration="160"/>
   <frame tileid="34" duration="160"/>
   <frame tileid="35" duration="160"/>
  </animation>
 </tile>
 <tile id="33" type="obstacle">
  <image width="31" height="50" source="swamp_scenery/blue_banner_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="obstacle">
  <image width="31" height="50" source="swamp_scenery/blue_banner_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="obstacle">
  <image width="31" height="50" source="swamp_scenery/blue_banner_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="obstacle">
  <image width="31" height="50" source="swamp_scenery/red_banner.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="36" duration="160"/>
   <frame tileid="37" duration="160"/>
   <frame tileid="38" duration="160"/>
   <frame tileid="39" duration="160"/>
  </animation>
 </tile>
 <tile id="37" type="obstacle">
  <image width="31" height="50" source="swamp_scenery/red_banner_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="obstacle">
  <image width="31" height="50" source="swamp_scenery/red_banner_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="obstacle">
  <image width="31" height="50" source="swamp_scenery/red_banner_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="40" type="fire">
  <image width="54" height="61" source="swamp_scenery/tall_flare.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="53">
    <polygon points="27,0 36,2 36,6 27,8 9,8 0,6 0,2 9,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="40" duration="160"/>
   <frame tileid="41" duration="160"/>
   <frame tileid="42" duration="160"/>
   <frame tileid="43" duration="160"/>
  </animation>
 </tile>
 <tile id="41" type="fire">
  <image width="54" height="61" source="swamp_scenery/tall_flare_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="53">
    <polygon points="27,0 36,2 36,6 27,8 9,8 0,6 0,2 9,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="fire">
  <image width="54" height="61" source="swamp_scenery/tall_flare_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="53">
    <polygon points="27,0 36,2 36,6 27,8 9,8 0,6 0,2 9,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="fire">
  <image width="54" height="61" source="swamp_scenery/tall_flare_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="53">
    <polygon points="27,0 36,2 36,6 27,8 9,8 0,6 0,2 9,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="fire">
  <image width="36" height="41" source="swamp_scenery/flare.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="33">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="44" duration="160"/>
   <frame tileid="45" duration="160"/>
   <frame tileid="46" duration="160"/>
   <frame tileid="47" duration="160"/>
  </animation>
 </tile>
 <tile id="45" type="fire">
  <image width="36" height="41" source="swamp_scenery/flare_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="33">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="fire">
  <image width="36" height="41" source="swamp_scenery/flare_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="33">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="fire">
  <image width="36" height="41" source="swamp_scenery/flare_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="33">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="fire">
  <image width="23" height="25" source="swamp_scenery/small_flare.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="10,0 14,2 14,6 10,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="48" duration="160"/>
   <frame tileid="49" duration="160"/>
   <frame tileid="50" duration="160"/>
   <frame tileid="51" duration="160"/>
  </animation>
 </tile>
 <tile id="49" type="fire">
  <image width="23" height="25" source="swamp_scenery/small_flare_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="10,0 14,2 14,6 10,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="50" type="fire">
  <image width="23" height="25" source="swamp_scenery/small_flare_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="10,0 14,2 14,6 10,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="51" type="fire">
  <image width="23" height="25" source="swamp_scenery/small_flare_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="10,0 14,2 14,6 10,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="52" type="obstacle">
  <image width="40" height="52" source="swamp_scenery/man_eater.png"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="42">
    <polygon points="12,0 16,2 16,6 12,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="52" duration="160"/>
   <frame tileid="53" duration="160"/>
   <frame tileid="54" duration="160"/>
   <frame tileid="55" duration="160"/>
  </animation>
 </tile>
 <tile id="53" type="obstacle">
  <image width="40" height="52" source="swamp_scenery/man_eater_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="42">
    <polygon points="12,0 16,2 16,6 12,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="54" type="obstacle">
  <image width="40" height="52" source="swamp_scenery/man_eater_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="42">
    <polygon points="12,0 16,2 16,6 12,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="55" type="obstacle">
  <image width="40" height="52" source="swamp_scenery/man_eater_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="42">
    <polygon points="12,0 16,2 16,6 12,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="56" type="obstacle">
  <image width="40" height="52" source="swamp_scenery/violet_man_eater.png"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="42">
    <polygon points="12,0 16,2 16,6 12,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="56" duration="160"/>
   <frame tileid="57" duration="160"/>
   <frame tileid="58" duration="160"/>
   <frame tileid="59" duration="160"/>
  </animation>
 </tile>
 <tile id="57" type="obstacle">
  <image width="40" height="52" source="swamp_scenery/violet_man_eater_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="42">
    <polygon points="12,0 16,2 16,6 12,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="obstacle">
  <image width="40" height="52" source="swamp_scenery/violet_man_eater_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="42">
    <polygon points="12,0 16,2 16,6 12,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59" type="obstacle">
  <image width="40" height="52" source="swamp_scenery/violet_man_eater_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="42">
    <polygon points="12,0 16,2 16,6 12,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="obstacle">
  <image width="33" height="37" source="swamp_scenery/pitchers.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="29">
    <polygon points="15,0 20,2 20,4 15,6 5,6 0,4 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61" type="obstacle">
  <image width="52" height="55" source="swamp_scenery/cage.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="41">
    <polygon points="31,0 42,3 42,9 31,12 11,12 0,9 0,3 11,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="obstacle">
  <image width="47" height="42" source="swamp_scenery/song_jars.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="30">
    <polygon points="28,0 38,3 38,7 28,10 10,10 0,7 0,3 10,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="62" duration="160"/>
   <frame tileid="63" duration="160"/>
   <frame tileid="64" duration="160"/>
   <frame tileid="65" duration="160"/>
  </animation>
 </tile>
 <tile id="63" type="obstacle">
  <image width="47" height="42" source="swamp_scenery/song_jars_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="30">
    <polygon points="28,0 38,3 38,7 28,10 10,10 0,7 0,3 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="64" type="obstacle">
  <image width="47" height="42" source="swamp_scenery/song_jars_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="30">
    <polygon points="28,0 38,3 38,7 28,10 10,10 0,7 0,3 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="65" type="obstacle">
  <image width="47" height="42" source="swamp_scenery/song_jars_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="30">
    <polygon points="28,0 38,3 38,7 28,10 10,10 0,7 0,3 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66" type="obstacle">
  <image width="88" height="90" source="swamp_scenery/crypt.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="49" width="74" height="39"/>
  </objectgroup>
  <animation>
   <frame tileid="66" duration="160"/>
   <frame tileid="67" duration="160"/>
   <frame tileid="68" duration="160"/>
   <frame tileid="69" duration="160"/>
  </animation>
 </tile>
 <tile id="67" type="obstacle">
  <image width="88" height="90" source="swamp_scenery/crypt_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="49" width="74" height="39"/>
  </objectgroup>
 </tile>
 <tile id="68" type="obstacle">
  <image width="88" height="90" source="swamp_scenery/crypt_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="49" width="74" height="39"/>
  </objectgroup>
 </tile>
 <tile id="69" type="obstacle">
  <image width="88" height="90" source="swamp_scenery/crypt_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="49" width="74" height="39"/>
  </objectgroup>
 </tile>
 <tile id="70" type="obstacle">
  <image width="100" height="53" source="swamp_scenery/barrow.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="27">
    <polygon points="67,0 90,6 90,18 67,24 23,24 0,18 0,6 23,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="71" type="obstacle">
  <image width="50" height="24" source="swamp_scenery/mound.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="10">
    <polygon points="30,0 40,3 40,9 30,12 10,12 0,9 0,3 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="72" type="obstacle">
  <image width="51" height="70" source="swamp_scenery/wheel_stone.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="56">
    <polygon points="31,0 42,3 42,9 31,12 11,12 0,9 0,3 11,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="72" duration="160"/>
   <frame tileid="73" duration="160"/>
   <frame tileid="74" duration="160"/>
   <frame tileid="75" duration="160"/>
  </animation>
 </tile>
 <tile id="73" type="obstacle">
  <image width="51" height="70" source="swamp_scenery/wheel_stone_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="56">
    <polygon points="31,0 42,3 42,9 31,12 11,12 0,9 0,3 11,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="74" type="obstacle">
  <image width="51" height="70" source="swamp_scenery/wheel_stone_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="56">
    <polygon points="31,0 42,3 42,9 31,12 11,12 0,9 0,3 11,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="75" type="obstacle">
  <image width="51" height="70" source="swamp_scenery/wheel_stone_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="56">
    <polygon points="31,0 42,3 42,9 31,12 11,12 0,9 0,3 11,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="76" type="obstacle">
  <image width="69" height="27" source="swamp_scenery/railing.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="18" width="64" height="7"/>
  </objectgroup>
 </tile>
 <tile id="77" type="obstacle">
  <image width="28" height="58" source="swamp_scenery/gatepost.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="48">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="78" type="obstacle">
  <image width="50" height="66" source="swamp_scenery/giant_toadstool.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="57">
    <polygon points="13,0 18,2 18,4 13,6 5,6 0,4 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
