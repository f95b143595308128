<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="desert_scenery" tilewidth="199" tileheight="103" tilecount="65" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="obstacle">
  <image width="52" height="70" source="desert_scenery/palm.png"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="62">
    <polygon points="7,0 10,2 10,4 7,6 3,6 0,4 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="obstacle">
  <image width="52" height="64" source="desert_scenery/leaning_palm.png"/>
  <objectgroup draworder="index">
   <object id="1" x="34" y="56">
    <polygon points="7,0 10,2 10,4 7,6 3,6 0,4 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="obstacle">
  <image width="44" height="44" source="desert_scenery/young_palm.png"/>
  <objectgroup draworder="index">
   <object id="1" x="14" y="36">
    <polygon points="7,0 10,2 10,4 7,6 3,6 0,4 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="obstacle">
  <image width="28" height="47" source="desert_scenery/cactus.png"/>
  <objectgroup draworder="index">
   <object id="1" x="9" y="39">
    <polygon points="7,0 10,2 10,4 7,6 3,6 0,4 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="obstacle">
  <image width="28" height="47" source="desert_scenery/twisted_cactus.png"/>
  <objectgroup draworder="index">
   <object id="1" x="9" y="39">
    <polygon points="7,0 10,2 10,4 7,6 3,6 0,4 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="obstacle">
  <image width="32" height="29" source="desert_scenery/prickly_pear.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="21">
    <polygon points="13,0 18,2 18,4 13,6 5,6 0,4 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="obstacle">
  <image width="30" height="26" source="desert_scenery/agave.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="18">
    <polygon points="10,0 14,2 14,4 10,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <image width="24" height="24" source="desert_scenery/reeds.png"/>
 </tile>
 <tile id="8" type="obstacle">
  <image width="101" height="60" source="desert_scenery/rib_cage.png"/>
  <objectgroup draworder="index">
   <object id="1" x="20" y="44">
    <polygon points="54,0 72,4 72,10 54,14 18,14 0,10 0,4 18,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="obstacle">
  <image width="62" height="53" source="desert_scenery/giant_skull.png"/>
  <objectgroup draworder="index">
   <object id="1" x="18" y="39">
    <polygon points="19,0 26,3 26,9 19,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="obstacle">
  <image width="36" height="59" source="desert_scenery/hoodoo.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="47">
    <polygon points="19,0 26,3 26,7 19,10 7,10 0,7 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="obstacle">
  <image width="29" height="19" source="desert_scenery/boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="5">
    <polygon points="18,0 24,3 24,9 18,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="obstacle">
  <image width="24" height="13" source="desert_scenery/small_boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4">
    <polygon points="13,0 18,2 18,6 13,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="obstacle">
  <image width="37" height="86" source="desert_scenery/obelisk.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="74">
    <polygon points="21,0 28,3 28,7 21,10 7,10 0,7 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="obstacle">
  <image width="30" height="61" source="desert_scenery/column.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="51">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="obstacle">
  <image width="29" height="37" source="desert_scenery/broken_column.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="27">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="obstacle">
  <image width="29" height="23" source="desert_scenery/column_stump.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="13">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="obstacle">
  <image width="55" height="19" source="desert_scenery/fallen_column.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="7">
    <polygon points="33,0 44,3 44,7 33,10 11,10 0,7 0,3 11,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="obstacle">
  <image width="93" height="63" source="desert_scenery/buried_king.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="47">
    <polygon points="60,0 80,4 80,10 60,14 20,14 0,10 0,4 20,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="obstacle">
  <image width="25" height="44" source="desert_scenery/brazier.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="36">
    <polygon points="10,0 14,2 14,4 10,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="19" duration="160"/>
   <frame tileid="20" duration="160"/>
   <frame tileid="21" duration="160"/>
   <frame tileid="22" duration="160"/>
  </animation>
 </tile>
 <tile id="20" type="obstacle">
  <image width="25" height="44" source="desert_scenery/brazier_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="36">
    <polygon points="10,0 14,2 14,4 10,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="obstacle">
  <image width="25" height="44" source="desert_scenery/brazier_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="36">
    <polygon points="10,0 14,2 14,4 10,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="obstacle">
  <image width="25" height="44" source="desert_scenery/brazier_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="36">
    <polygon points="10,0 14,2 14,4 10,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="obstacle">
  <image width="86" height="89" source="desert_scenery/adobe_house.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="55" width="80" height="31"/>
  </objectgroup>
 </tile>
 <tile id="24" type="obstacle">
  <image width="99" height="59" source="desert_scenery/tent.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="37" width="82" height="19"/>
  </objectgroup>
 </tile>
 <tile id="25" type="obstacle">
  <image width="35" height="28" source="desert_scenery/pots.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="18">
    <polygon points="19,0 26,2 26,6 19,8 7,8 0,6 0,2 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="obstacle">
  <image width="31" height="50" source="desert_scenery/blue_banner.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="26" duration="160"/>
   <frame tileid="27" duration="160"/>
   <frame tileid="28" duration="160"/>
   <frame tileid="29" duration="160"/>
  </animation>
 </tile>
 <tile id="27" type="obstacle">
  <image width="31" height="50" source="desert_scenery/blue_banner_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="obstacle">
  <image width="31" height="50" source="desert_scenery/blue_banner_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="obstacle">
  <image width="31" height="50" source="desert_scenery/blue_banner_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="obstacle">
  <image width="31" height="50" source="desert_scenery/red_banner.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="30" duration="160"/>
   <frame tileid="31" duration="160"/>
   <frame tileid="32" duration="160"/>
   <frame tileid="33" duration="160"/>
  </animation>
 </tile>
 <tile id="31" type="obstacle">
  <image width="31" height="50" source="desert_scenery/red_banner_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="obstacle">
  <image width="31" height="50" source="desert_scenery/red_banner_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="obstacle">
  <image width="31" height="50" source="desert_scenery/red_banner_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="fire">
  <image width="57" height="66" source="desert_scenery/flare.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="58">
    <polygon points="28,0 38,2 38,6 28,8 10,8 0,6 0,2 10,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="34" duration="160"/>
   <frame tileid="35" duration="160"/>
   <frame tileid="36" duration="160"/>
   <frame tileid="37" duration="160"/>
  </animation>
 </tile>
 <tile id="35" type="fire">
  <image width="57" height="66" source="desert_scenery/flare_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="58">
    <polygon points="28,0 38,2 38,6 28,8 10,8 0,6 0,2 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="fire">
  <image width="57" height="66" source="desert_scenery/flare_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="58">
    <polygon points="28,0 38,2 38,6 28,8 10,8 0,6 0,2 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="fire">
  <image width="57" height="66" source="desert_scenery/flare_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="58">
    <polygon points="28,0 38,2 38,6 28,8 10,8 0,6 0,2 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="fire">
  <image width="21" height="24" source="desert_scenery/small_flare.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="16">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="38" duration="160"/>
   <frame tileid="39" duration="160"/>
   <frame tileid="40" duration="160"/>
   <frame tileid="41" duration="160"/>
  </animation>
 </tile>
 <tile id="39" type="fire">
  <image width="21" height="24" source="desert_scenery/small_flare_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="16">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="40" type="fire">
  <image width="21" height="24" source="desert_scenery/small_flare_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="16">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="41" type="fire">
  <image width="21" height="24" source="desert_scenery/small_flare_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="16">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="obstacle">
  <image width="199" height="87" source="desert_scenery/temple_front.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="47" width="192" height="37"/>
  </objectgroup>
 </tile>
 <tile id="43" type="obstacle">
  <image width="120" height="37" source="desert_scenery/wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="112" height="16"/>
  </objectgroup>
 </tile>
 <tile id="44" type="obstacle">
  <image width="120" height="37" source="desert_scenery/worn_wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="112" height="16"/>
  </objectgroup>
 </tile>
 <tile id="45" type="obstacle">
  <image width="24" height="85" source="desert_scenery/up_wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="16" height="64"/>
  </objectgroup>
 </tile>
 <tile id="46" type="obstacle">
  <image width="24" height="85" source="desert_scenery/worn_up_wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="16" height="64"/>
  </objectgroup>
 </tile>
 <tile id="47" type="obstacle">
  <image width="24" height="68" source="desert_scenery/short_up_wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="16" width="16" height="48"/>
  </objectgroup>
 </tile>
 <tile id="48" type="obstacle">
  <image width="24" height="69" source="desert_scenery/worn_short_up_wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="16" height="48"/>
  </objectgroup>
 </tile>
 <tile id="49" type="obstacle">
  <image width="72" height="37" source="desert_scenery/short_wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="64" height="16"/>
  </objectgroup>
 </tile>
 <tile id="50" type="obstacle">
  <image width="99" height="59" source="desert_scenery/red_tent.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="37" width="82" height="19"/>
  </objectgroup>
 </tile>
 <tile id="51" type="obstacle">
  <image width="99" height="59" source="desert_scenery/teal_tent.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="37" width="82" height="19"/>
  </objectgroup>
 </tile>
 <tile id="52" type="fire">
  <image width="30" height="31" source="desert_scenery/campfire.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="52" duration="160"/>
   <frame tileid="53" duration="160"/>
   <frame tileid="54" duration="160"/>
   <frame tileid="55" duration="160"/>
  </animation>
 </tile>
 <tile id="53" type="fire">
  <image width="30" height="31" source="desert_scenery/campfire_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="54" type="fire">
  <image width="30" height="31" source="desert_scenery/campfire_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="55" type="fire">
  <image width="30" height="31" source="desert_scenery/campfire_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="56" type="obstacle">
  <image width="81" height="49" source="desert_scenery/wagon.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="35">
    <polygon points="45,0 60,3 60,9 45,12 15,12 0,9 0,3 15,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57" type="obstacle">
  <image width="49" height="37" source="desert_scenery/bales.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="25">
    <polygon points="30,0 40,3 40,7 30,10 10,10 0,7 0,3 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="obstacle">
  <image width="34" height="39" source="desert_scenery/cowering_statue.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="29">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59" type="obstacle">
  <image width="35" height="48" source="desert_scenery/fighting_statue.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="38">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="obstacle">
  <image width="32" height="48" source="desert_scenery/turned_statue.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="38">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61" type="obstacle">
  <image width="59" height="73" source="desert_scenery/serpent_plinth.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="59">
    <polygon points="37,0 50,3 50,9 37,12 13,12 0,9 0,3 13,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="obstacle">
  <image width="54" height="52" source="desert_scenery/sundial.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="36">
    <polygon points="30,0 40,4 40,10 30,14 10,14 0,10 0,4 10,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="63" type="obstacle">
  <image width="42" height="59" source="desert_scenery/sarcophagus.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="36" height="44"/>
  </objectgroup>
 </tile>
 <tile id="64" type="obstacle">
  <image width="87" height="103" source="desert_scenery/enthroned_king.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="60" width="80" height="40"/>
  </objectgroup>
 </tile>
</tileset>
