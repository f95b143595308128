<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="valley_scenery" tilewidth="121" tileheight="126" tilecount="91" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="obstacle">
  <image width="44" height="52" source="valley_scenery/amethyst.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="38">
    <polygon points="21,0 28,3 28,9 21,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="160"/>
   <frame tileid="1" duration="160"/>
   <frame tileid="2" duration="160"/>
   <frame tileid="3" duration="160"/>
  </animation>
 </tile>
 <tile id="1" type="obstacle">
  <image width="44" height="52" source="valley_scenery/amethyst_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="38">
    <polygon points="21,0 28,3 28,9 21,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="obstacle">
  <image width="44" height="52" source="valley_scenery/amethyst_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="38">
    <polygon points="21,0 28,3 28,9 21,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="obstacle">
  <image width="44" height="52" source="valley_scenery/amethyst_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="38">
    <polygon points="21,0 28,3 28,9 21,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="obstacle">
  <image width="28" height="30" source="valley_scenery/small_amethyst.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="21">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="160"/>
   <frame tileid="5" duration="160"/>
   <frame tileid="6" duration="160"/>
   <frame tileid="7" duration="160"/>
  </animation>
 </tile>
 <tile id="5" type="obstacle">
  <image width="28" height="30" source="valley_scenery/small_amethyst_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="21">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="obstacle">
  <image width="28" height="30" source="valley_scenery/small_amethyst_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="21">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="obstacle">
  <image width="28" height="30" source="valley_scenery/small_amethyst_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="21">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="obstacle">
  <image width="45" height="52" source="valley_scenery/beryl.png"/>
  <objectgroup draworder="index">
   <object id="1" x="9" y="38">
    <polygon points="21,0 28,3 28,9 21,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="8" duration="160"/>
   <frame tileid="9" duration="160"/>
   <frame tileid="10" duration="160"/>
   <frame tileid="11" duration="160"/>
  </animation>
 </tile>
 <tile id="9" type="obstacle">
  <image width="45" height="52" source="valley_scenery/beryl_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="9" y="38">
    <polygon points="21,0 28,3 28,9 21,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="obstacle">
  <image width="45" height="52" source="valley_scenery/beryl_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="9" y="38">
    <polygon points="21,0 28,3 28,9 21,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="obstacle">
  <image width="45" height="52" source="valley_scenery/beryl_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="9" y="38">
    <polygon points="21,0 28,3 28,9 21,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="obstacle">
  <image width="30" height="30" source="valley_scenery/small_beryl.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="21">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="160"/>
   <frame tileid="13" duration="160"/>
   <frame tileid="14" duration="160"/>
   <frame tileid="15" duration="160"/>
  </animation>
 </tile>
 <tile id="13" type="obstacle">
  <image width="30" height="30" source="valley_scenery/small_beryl_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="21">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="obstacle">
  <image width="30" height="30" source="valley_scenery/small_beryl_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="21">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="obstacle">
  <image width="30" height="30" source="valley_scenery/small_beryl_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="21">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="obstacle">
  <image width="41" height="76" source="valley_scenery/spire.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="64">
    <polygon points="22,0 30,3 30,7 22,10 8,10 0,7 0,3 8,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="obstacle">
  <image width="41" height="48" source="valley_scenery/short_spire.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="36">
    <polygon points="22,0 30,3 30,7 22,10 8,10 0,7 0,3 8,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="obstacle">
  <image width="117" height="86" source="valley_scenery/arch.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="70">
    <polygon points="19,0 26,3 26,9 19,12 7,12 0,9 0,3 7,0"/>
   </object>
   <object id="2" x="81" y="70">
    <polygon points="19,0 26,3 26,9 19,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="obstacle">
  <image width="29" height="19" source="valley_scenery/boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="5">
    <polygon points="18,0 24,3 24,9 18,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="obstacle">
  <image width="24" height="13" source="valley_scenery/small_boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4">
    <polygon points="13,0 18,2 18,6 13,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="obstacle">
  <image width="29" height="19" source="valley_scenery/wet_boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="5">
    <polygon points="18,0 24,3 24,9 18,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="obstacle">
  <image width="32" height="42" source="valley_scenery/cairn.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="32">
    <polygon points="16,0 22,2 22,6 16,8 6,8 0,6 0,2 6,0"/>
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
  <image width="32" height="42" source="valley_scenery/cairn_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="32">
    <polygon points="16,0 22,2 22,6 16,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="obstacle">
  <image width="32" height="42" source="valley_scenery/cairn_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="32">
    <polygon points="16,0 22,2 22,6 16,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="obstacle">
  <image width="32" height="42" source="valley_scenery/cairn_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="32">
    <polygon points="16,0 22,2 22,6 16,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="obstacle">
  <image width="30" height="62" source="valley_scenery/spruce.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="51">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="obstacle">
  <image width="59" height="59" source="valley_scenery/bent_pine.png"/>
  <objectgroup draworder="index">
   <object id="1" x="10" y="49">
    <polygon points="10,0 14,2 14,6 10,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="obstacle">
  <image width="96" height="68" source="valley_scenery/mine.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="46">
    <polygon points="63,0 84,5 84,15 63,20 21,20 0,15 0,5 21,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="28" duration="160"/>
   <frame tileid="29" duration="160"/>
   <frame tileid="30" duration="160"/>
   <frame tileid="31" duration="160"/>
  </animation>
 </tile>
 <tile id="29" type="obstacle">
  <image width="96" height="68" source="valley_scenery/mine_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="46">
    <polygon points="63,0 84,5 84,15 63,20 21,20 0,15 0,5 21,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="obstacle">
  <image width="96" height="68" source="valley_scenery/mine_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="46">
    <polygon points="63,0 84,5 84,15 63,20 21,20 0,15 0,5 21,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="obstacle">
  <image width="96" height="68" source="valley_scenery/mine_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="46">
    <polygon points="63,0 84,5 84,15 63,20 21,20 0,15 0,5 21,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="obstacle">
  <image width="33" height="27" source="valley_scenery/ore_cart.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="obstacle">
  <image width="64" height="106" source="valley_scenery/ruined_tower.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="81">
    <polygon points="40,0 54,6 54,16 40,22 14,22 0,16 0,6 14,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="obstacle">
  <image width="50" height="37" source="valley_scenery/ruined_wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="25">
    <polygon points="31,0 42,3 42,7 31,10 11,10 0,7 0,3 11,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="fire">
  <image width="30" height="31" source="valley_scenery/campfire.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="35" duration="160"/>
   <frame tileid="36" duration="160"/>
   <frame tileid="37" duration="160"/>
   <frame tileid="38" duration="160"/>
  </animation>
 </tile>
 <tile id="36" type="fire">
  <image width="30" height="31" source="valley_scenery/campfire_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="fire">
  <image width="30" height="31" source="valley_scenery/campfire_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="fire">
  <image width="30" height="31" source="valley_scenery/campfire_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="obstacle">
  <image width="31" height="50" source="valley_scenery/blue_banner.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="39" duration="160"/>
   <frame tileid="40" duration="160"/>
   <frame tileid="41" duration="160"/>
   <frame tileid="42" duration="160"/>
  </animation>
 </tile>
 <tile id="40" type="obstacle">
  <image width="31" height="50" source="valley_scenery/blue_banner_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="41" type="obstacle">
  <image width="31" height="50" source="valley_scenery/blue_banner_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="obstacle">
  <image width="31" height="50" source="valley_scenery/blue_banner_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="obstacle">
  <image width="31" height="50" source="valley_scenery/red_banner.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="43" duration="160"/>
   <frame tileid="44" duration="160"/>
   <frame tileid="45" duration="160"/>
   <frame tileid="46" duration="160"/>
  </animation>
 </tile>
 <tile id="44" type="obstacle">
  <image width="31" height="50" source="valley_scenery/red_banner_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="obstacle">
  <image width="31" height="50" source="valley_scenery/red_banner_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="obstacle">
  <image width="31" height="50" source="valley_scenery/red_banner_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="obstacle">
  <image width="90" height="95" source="valley_scenery/lodge.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="73">
    <polygon points="57,0 76,5 76,15 57,20 19,20 0,15 0,5 19,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="47" duration="160"/>
   <frame tileid="48" duration="160"/>
   <frame tileid="49" duration="160"/>
   <frame tileid="50" duration="160"/>
  </animation>
 </tile>
 <tile id="48" type="obstacle">
  <image width="90" height="95" source="valley_scenery/lodge_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="73">
    <polygon points="57,0 76,5 76,15 57,20 19,20 0,15 0,5 19,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="49" type="obstacle">
  <image width="90" height="95" source="valley_scenery/lodge_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="73">
    <polygon points="57,0 76,5 76,15 57,20 19,20 0,15 0,5 19,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="50" type="obstacle">
  <image width="90" height="95" source="valley_scenery/lodge_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="73">
    <polygon points="57,0 76,5 76,15 57,20 19,20 0,15 0,5 19,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="51" type="obstacle">
  <image width="35" height="76" source="valley_scenery/snowy_spruce.png"/>
  <objectgroup draworder="index">
   <object id="1" x="11" y="66">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="52" type="obstacle">
  <image width="27" height="56" source="valley_scenery/young_snowy_spruce.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="46">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="53" type="obstacle">
  <image width="33" height="37" source="valley_scenery/ice_shards.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="27">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="53" duration="160"/>
   <frame tileid="54" duration="160"/>
   <frame tileid="55" duration="160"/>
   <frame tileid="56" duration="160"/>
  </animation>
 </tile>
 <tile id="54" type="obstacle">
  <image width="33" height="37" source="valley_scenery/ice_shards_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="27">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="55" type="obstacle">
  <image width="33" height="37" source="valley_scenery/ice_shards_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="27">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="56" type="obstacle">
  <image width="33" height="37" source="valley_scenery/ice_shards_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="27">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57" type="obstacle">
  <image width="39" height="37" source="valley_scenery/kegs.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="25">
    <polygon points="22,0 30,3 30,7 22,10 8,10 0,7 0,3 8,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="obstacle">
  <image width="34" height="42" source="valley_scenery/powder_cart.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="32">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59" type="obstacle">
  <image width="47" height="33" source="valley_scenery/rubble.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="19">
    <polygon points="28,0 38,3 38,9 28,12 10,12 0,9 0,3 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="obstacle">
  <image width="49" height="41" source="valley_scenery/fallen_rock.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="23">
    <polygon points="28,0 38,4 38,12 28,16 10,16 0,12 0,4 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61" type="obstacle">
  <image width="48" height="41" source="valley_scenery/other_fallen_rock.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="23">
    <polygon points="28,0 38,4 38,12 28,16 10,16 0,12 0,4 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="obstacle">
  <image width="108" height="126" source="valley_scenery/hush_tower.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="96">
    <polygon points="72,0 96,7 96,21 72,28 24,28 0,21 0,7 24,0"/>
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
  <image width="108" height="126" source="valley_scenery/hush_tower_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="96">
    <polygon points="72,0 96,7 96,21 72,28 24,28 0,21 0,7 24,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="64" type="obstacle">
  <image width="108" height="126" source="valley_scenery/hush_tower_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="96">
    <polygon points="72,0 96,7 96,21 72,28 24,28 0,21 0,7 24,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="65" type="obstacle">
  <image width="108" height="126" source="valley_scenery/hush_tower_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="96">
    <polygon points="72,0 96,7 96,21 72,28 24,28 0,21 0,7 24,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66" type="obstacle">
  <image width="121" height="75" source="valley_scenery/great_shelf.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="113" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="66" duration="160"/>
   <frame tileid="67" duration="160"/>
   <frame tileid="68" duration="160"/>
   <frame tileid="69" duration="160"/>
  </animation>
 </tile>
 <tile id="67" type="obstacle">
  <image width="121" height="75" source="valley_scenery/great_shelf_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="113" height="16"/>
  </objectgroup>
 </tile>
 <tile id="68" type="obstacle">
  <image width="121" height="75" source="valley_scenery/great_shelf_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="113" height="16"/>
  </objectgroup>
 </tile>
 <tile id="69" type="obstacle">
  <image width="121" height="75" source="valley_scenery/great_shelf_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="113" height="16"/>
  </objectgroup>
 </tile>
 <tile id="70" type="obstacle">
  <image width="69" height="56" source="valley_scenery/shelf.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="37" width="61" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="70" duration="160"/>
   <frame tileid="71" duration="160"/>
   <frame tileid="72" duration="160"/>
   <frame tileid="73" duration="160"/>
  </animation>
 </tile>
 <tile id="71" type="obstacle">
  <image width="69" height="56" source="valley_scenery/shelf_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="37" width="61" height="16"/>
  </objectgroup>
 </tile>
 <tile id="72" type="obstacle">
  <image width="69" height="56" source="valley_scenery/shelf_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="37" width="61" height="16"/>
  </objectgroup>
 </tile>
 <tile id="73" type="obstacle">
  <image width="69" height="56" source="valley_scenery/shelf_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="37" width="61" height="16"/>
  </objectgroup>
 </tile>
 <tile id="74" type="obstacle">
  <image width="57" height="75" source="valley_scenery/tall_shelf.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="48" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="74" duration="160"/>
   <frame tileid="75" duration="160"/>
   <frame tileid="76" duration="160"/>
   <frame tileid="77" duration="160"/>
  </animation>
 </tile>
 <tile id="75" type="obstacle">
  <image width="57" height="75" source="valley_scenery/tall_shelf_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="76" type="obstacle">
  <image width="57" height="75" source="valley_scenery/tall_shelf_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="77" type="obstacle">
  <image width="57" height="75" source="valley_scenery/tall_shelf_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="56" width="48" height="16"/>
  </objectgroup>
 </tile>
 <tile id="78" type="obstacle">
  <image width="56" height="53" source="valley_scenery/jar_heap.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="43">
    <polygon points="36,0 48,2 48,6 36,8 12,8 0,6 0,2 12,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="78" duration="160"/>
   <frame tileid="79" duration="160"/>
   <frame tileid="80" duration="160"/>
   <frame tileid="81" duration="160"/>
  </animation>
 </tile>
 <tile id="79" type="obstacle">
  <image width="56" height="53" source="valley_scenery/jar_heap_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="43">
    <polygon points="36,0 48,2 48,6 36,8 12,8 0,6 0,2 12,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="80" type="obstacle">
  <image width="56" height="53" source="valley_scenery/jar_heap_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="43">
    <polygon points="36,0 48,2 48,6 36,8 12,8 0,6 0,2 12,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="81" type="obstacle">
  <image width="56" height="53" source="valley_scenery/jar_heap_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="43">
    <polygon points="36,0 48,2 48,6 36,8 12,8 0,6 0,2 12,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="82" type="obstacle">
  <image width="32" height="31" source="valley_scenery/small_jar_heap.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="21">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="82" duration="160"/>
   <frame tileid="83" duration="160"/>
   <frame tileid="84" duration="160"/>
   <frame tileid="85" duration="160"/>
  </animation>
 </tile>
 <tile id="83" type="obstacle">
  <image width="32" height="31" source="valley_scenery/small_jar_heap_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="21">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="84" type="obstacle">
  <image width="32" height="31" source="valley_scenery/small_jar_heap_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="21">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="85" type="obstacle">
  <image width="32" height="31" source="valley_scenery/small_jar_heap_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="21">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="86" type="obstacle">
  <image width="20" height="19" source="valley_scenery/jar.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="9">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="86" duration="160"/>
   <frame tileid="87" duration="160"/>
   <frame tileid="88" duration="160"/>
   <frame tileid="89" duration="160"/>
  </animation>
 </tile>
 <tile id="87" type="obstacle">
  <image width="20" height="19" source="valley_scenery/jar_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="9">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="88" type="obstacle">
  <image width="20" height="19" source="valley_scenery/jar_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="9">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="89" type="obstacle">
  <image width="20" height="19" source="valley_scenery/jar_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="9">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="90" type="obstacle">
  <image width="32" height="39" source="valley_scenery/snowman.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="29">
    <polygon points="13,0 18,2 18,6 13,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
