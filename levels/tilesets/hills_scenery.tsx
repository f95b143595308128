<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hills_scenery" tilewidth="116" tileheight="100" tilecount="128" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="obstacle">
  <image width="58" height="61" source="hills_scenery/oak.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="47">
    <polygon points="12,0 16,3 16,7 12,10 4,10 0,7 0,3 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="1" type="obstacle">
  <image width="57" height="61" source="hills_scenery/old_oak.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="47">
    <polygon points="12,0 16,3 16,7 12,10 4,10 0,7 0,3 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="2" type="obstacle">
  <image width="60" height="62" source="hills_scenery/autumn_oak.png"/>
  <objectgroup draworder="index">
   <object id="1" x="20" y="48">
    <polygon points="12,0 16,3 16,7 12,10 4,10 0,7 0,3 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="obstacle">
  <image width="57" height="66" source="hills_scenery/thicket_oak.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="48">
    <polygon points="12,0 16,3 16,7 12,10 4,10 0,7 0,3 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="obstacle">
  <image width="56" height="64" source="hills_scenery/thicket_autumn_oak.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="47">
    <polygon points="12,0 16,3 16,7 12,10 4,10 0,7 0,3 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="obstacle">
  <image width="30" height="62" source="hills_scenery/pine.png"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="51">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="obstacle">
  <image width="43" height="58" source="hills_scenery/dead_tree.png"/>
  <objectgroup draworder="index">
   <object id="1" x="14" y="47">
    <polygon points="10,0 14,2 14,6 10,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="obstacle">
  <image width="43" height="58" source="hills_scenery/crooked_dead_tree.png"/>
  <objectgroup draworder="index">
   <object id="1" x="15" y="47">
    <polygon points="10,0 14,2 14,6 10,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="obstacle">
  <image width="23" height="20" source="hills_scenery/stump.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="10">
    <polygon points="10,0 14,2 14,6 10,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="obstacle">
  <image width="30" height="25" source="hills_scenery/bush.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="12">
    <polygon points="18,0 24,3 24,7 18,10 6,10 0,7 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="obstacle">
  <image width="30" height="23" source="hills_scenery/berry_bush.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="10">
    <polygon points="18,0 24,3 24,7 18,10 6,10 0,7 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11">
  <image width="24" height="24" source="hills_scenery/reeds.png"/>
 </tile>
 <tile id="12" type="obstacle">
  <image width="28" height="26" source="hills_scenery/tall_boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="12">
    <polygon points="18,0 24,3 24,9 18,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="obstacle">
  <image width="29" height="19" source="hills_scenery/broad_boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="5">
    <polygon points="18,0 24,3 24,9 18,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="obstacle">
  <image width="24" height="13" source="hills_scenery/small_boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4">
    <polygon points="13,0 18,2 18,6 13,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="obstacle">
  <image width="29" height="19" source="hills_scenery/wet_boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="5">
    <polygon points="18,0 24,3 24,9 18,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="obstacle">
  <image width="29" height="19" source="hills_scenery/sooty_boulder.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="5">
    <polygon points="18,0 24,3 24,9 18,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="obstacle">
  <image width="36" height="49" source="hills_scenery/standing_stone.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="34">
    <polygon points="19,0 26,3 26,9 19,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="obstacle">
  <image width="36" height="44" source="hills_scenery/leaning_stone.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="29">
    <polygon points="19,0 26,3 26,9 19,12 7,12 0,9 0,3 7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="obstacle">
  <image width="88" height="90" source="hills_scenery/house.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="40" width="78" height="46"/>
  </objectgroup>
 </tile>
 <tile id="20" type="obstacle">
  <image width="32" height="21" source="hills_scenery/fence.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="32" height="8"/>
  </objectgroup>
 </tile>
 <tile id="21" type="fire">
  <image width="30" height="31" source="hills_scenery/campfire.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="21" duration="160"/>
   <frame tileid="22" duration="160"/>
   <frame tileid="23" duration="160"/>
   <frame tileid="24" duration="160"/>
  </animation>
 </tile>
 <tile id="22" type="fire">
  <image width="30" height="31" source="hills_scenery/campfire_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="fire">
  <image width="30" height="31" source="hills_scenery/campfire_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="fire">
  <image width="30" height="31" source="hills_scenery/campfire_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17">
    <polygon points="16,0 22,3 22,9 16,12 6,12 0,9 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="fire">
  <image width="42" height="50" source="hills_scenery/bonfire.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="29">
    <polygon points="27,0 36,5 36,15 27,20 9,20 0,15 0,5 9,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="25" duration="160"/>
   <frame tileid="26" duration="160"/>
   <frame tileid="27" duration="160"/>
   <frame tileid="28" duration="160"/>
  </animation>
 </tile>
 <tile id="26" type="fire">
  <image width="42" height="50" source="hills_scenery/bonfire_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="29">
    <polygon points="27,0 36,5 36,15 27,20 9,20 0,15 0,5 9,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="fire">
  <image width="42" height="50" source="hills_scenery/bonfire_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="29">
    <polygon points="27,0 36,5 36,15 27,20 9,20 0,15 0,5 9,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="fire">
  <image width="42" height="50" source="hills_scenery/bonfire_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="29">
    <polygon points="27,0 36,5 36,15 27,20 9,20 0,15 0,5 9,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="obstacle">
  <image width="31" height="50" source="hills_scenery/blue_banner.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="29" duration="160"/>
   <frame tileid="30" duration="160"/>
   <frame tileid="31" duration="160"/>
   <frame tileid="32" duration="160"/>
  </animation>
 </tile>
 <tile id="30" type="obstacle">
  <image width="31" height="50" source="hills_scenery/blue_banner_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="obstacle">
  <image width="31" height="50" source="hills_scenery/blue_banner_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="obstacle">
  <image width="31" height="50" source="hills_scenery/blue_banner_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="obstacle">
  <image width="31" height="50" source="hills_scenery/red_banner.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="33" duration="160"/>
   <frame tileid="34" duration="160"/>
   <frame tileid="35" duration="160"/>
   <frame tileid="36" duration="160"/>
  </animation>
 </tile>
 <tile id="34" type="obstacle">
  <image width="31" height="50" source="hills_scenery/red_banner_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="obstacle">
  <image width="31" height="50" source="hills_scenery/red_banner_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="obstacle">
  <image width="31" height="50" source="hills_scenery/red_banner_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="42">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="obstacle">
  <image width="50" height="52" source="hills_scenery/coop.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="31" width="37" height="16"/>
  </objectgroup>
 </tile>
 <tile id="38" type="obstacle">
  <image width="41" height="44" source="hills_scenery/haystack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="30">
    <polygon points="22,0 30,3 30,9 22,12 8,12 0,9 0,3 8,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="obstacle">
  <image width="44" height="23" source="hills_scenery/trough.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="7" width="38" height="12"/>
  </objectgroup>
 </tile>
 <tile id="40" type="obstacle">
  <image width="8" height="45" source="hills_scenery/side_fence.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="6" height="32"/>
  </objectgroup>
 </tile>
 <tile id="41">
  <image width="30" height="34" source="hills_scenery/sunflowers.png"/>
 </tile>
 <tile id="42" type="obstacle">
  <image width="62" height="34" source="hills_scenery/washing.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="27" width="61" height="6"/>
  </objectgroup>
  <animation>
   <frame tileid="42" duration="160"/>
   <frame tileid="43" duration="160"/>
   <frame tileid="44" duration="160"/>
   <frame tileid="45" duration="160"/>
  </animation>
 </tile>
 <tile id="43" type="obstacle">
  <image width="62" height="34" source="hills_scenery/washing_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="27" width="61" height="6"/>
  </objectgroup>
 </tile>
 <tile id="44" type="obstacle">
  <image width="62" height="34" source="hills_scenery/washing_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="27" width="61" height="6"/>
  </objectgroup>
 </tile>
 <tile id="45" type="obstacle">
  <image width="62" height="34" source="hills_scenery/washing_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="27" width="61" height="6"/>
  </objectgroup>
 </tile>
 <tile id="46" type="obstacle">
  <image width="38" height="29" source="hills_scenery/woodpile.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="19">
    <polygon points="24,0 32,2 32,6 24,8 8,8 0,6 0,2 8,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="47">
  <image width="18" height="18" source="hills_scenery/white_hen.png"/>
  <animation>
   <frame tileid="47" duration="160"/>
   <frame tileid="48" duration="160"/>
   <frame tileid="49" duration="160"/>
   <frame tileid="50" duration="160"/>
   <frame tileid="51" duration="160"/>
   <frame tileid="52" duration="160"/>
   <frame tileid="53" duration="160"/>
   <frame tileid="54" duration="160"/>
  </animation>
 </tile>
 <tile id="48">
  <image width="18" height="18" source="hills_scenery/white_hen_2.png"/>
 </tile>
 <tile id="49">
  <image width="18" height="18" source="hills_scenery/white_hen_3.png"/>
 </tile>
 <tile id="50">
  <image width="18" height="18" source="hills_scenery/white_hen_4.png"/>
 </tile>
 <tile id="51">
  <image width="18" height="18" source="hills_scenery/white_hen_5.png"/>
 </tile>
 <tile id="52">
  <image width="18" height="18" source="hills_scenery/white_hen_6.png"/>
 </tile>
 <tile id="53">
  <image width="18" height="18" source="hills_scenery/white_hen_7.png"/>
 </tile>
 <tile id="54">
  <image width="18" height="18" source="hills_scenery/white_hen_8.png"/>
 </tile>
 <tile id="55">
  <image width="18" height="18" source="hills_scenery/brown_hen.png"/>
  <animation>
   <frame tileid="55" duration="160"/>
   <frame tileid="56" duration="160"/>
   <frame tileid="57" duration="160"/>
   <frame tileid="58" duration="160"/>
   <frame tileid="59" duration="160"/>
   <frame tileid="60" duration="160"/>
   <frame tileid="61" duration="160"/>
   <frame tileid="62" duration="160"/>
  </animation>
 </tile>
 <tile id="56">
  <image width="18" height="18" source="hills_scenery/brown_hen_2.png"/>
 </tile>
 <tile id="57">
  <image width="18" height="18" source="hills_scenery/brown_hen_3.png"/>
 </tile>
 <tile id="58">
  <image width="18" height="18" source="hills_scenery/brown_hen_4.png"/>
 </tile>
 <tile id="59">
  <image width="18" height="18" source="hills_scenery/brown_hen_5.png"/>
 </tile>
 <tile id="60">
  <image width="18" height="18" source="hills_scenery/brown_hen_6.png"/>
 </tile>
 <tile id="61">
  <image width="18" height="18" source="hills_scenery/brown_hen_7.png"/>
 </tile>
 <tile id="62">
  <image width="18" height="18" source="hills_scenery/brown_hen_8.png"/>
 </tile>
 <tile id="63">
  <image width="22" height="15" source="hills_scenery/duck.png"/>
  <animation>
   <frame tileid="63" duration="160"/>
   <frame tileid="64" duration="160"/>
   <frame tileid="65" duration="160"/>
   <frame tileid="66" duration="160"/>
   <frame tileid="67" duration="160"/>
   <frame tileid="68" duration="160"/>
   <frame tileid="69" duration="160"/>
   <frame tileid="70" duration="160"/>
  </animation>
 </tile>
 <tile id="64">
  <image width="22" height="15" source="hills_scenery/duck_2.png"/>
 </tile>
 <tile id="65">
  <image width="22" height="15" source="hills_scenery/duck_3.png"/>
 </tile>
 <tile id="66">
  <image width="22" height="15" source="hills_scenery/duck_4.png"/>
 </tile>
 <tile id="67">
  <image width="22" height="15" source="hills_scenery/duck_5.png"/>
 </tile>
 <tile id="68">
  <image width="22" height="15" source="hills_scenery/duck_6.png"/>
 </tile>
 <tile id="69">
  <image width="22" height="15" source="hills_scenery/duck_7.png"/>
 </tile>
 <tile id="70">
  <image width="22" height="15" source="hills_scenery/duck_8.png"/>
 </tile>
 <tile id="71">
  <image width="22" height="15" source="hills_scenery/left_duck.png"/>
  <animation>
   <frame tileid="71" duration="160"/>
   <frame tileid="72" duration="160"/>
   <frame tileid="73" duration="160"/>
   <frame tileid="74" duration="160"/>
   <frame tileid="75" duration="160"/>
   <frame tileid="76" duration="160"/>
   <frame tileid="77" duration="160"/>
   <frame tileid="78" duration="160"/>
  </animation>
 </tile>
 <tile id="72">
  <image width="22" height="15" source="hills_scenery/left_duck_2.png"/>
 </tile>
 <tile id="73">
  <image width="22" height="15" source="hills_scenery/left_duck_3.png"/>
 </tile>
 <tile id="74">
  <image width="22" height="15" source="hills_scenery/left_duck_4.png"/>
 </tile>
 <tile id="75">
  <image width="22" height="15" source="hills_scenery/left_duck_5.png"/>
 </tile>
 <tile id="76">
  <image width="22" height="15" source="hills_scenery/left_duck_6.png"/>
 </tile>
 <tile id="77">
  <image width="22" height="15" source="hills_scenery/left_duck_7.png"/>
 </tile>
 <tile id="78">
  <image width="22" height="15" source="hills_scenery/left_duck_8.png"/>
 </tile>
 <tile id="79" type="obstacle">
  <image width="27" height="23" source="hills_scenery/sheep.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="79" duration="160"/>
   <frame tileid="80" duration="160"/>
   <frame tileid="81" duration="160"/>
   <frame tileid="82" duration="160"/>
   <frame tileid="83" duration="160"/>
   <frame tileid="84" duration="160"/>
   <frame tileid="85" duration="160"/>
   <frame tileid="86" duration="160"/>
  </animation>
 </tile>
 <tile id="80" type="obstacle">
  <image width="27" height="23" source="hills_scenery/sheep_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="81" type="obstacle">
  <image width="27" height="23" source="hills_scenery/sheep_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="82" type="obstacle">
  <image width="27" height="23" source="hills_scenery/sheep_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="83" type="obstacle">
  <image width="27" height="23" source="hills_scenery/sheep_5.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="84" type="obstacle">
  <image width="27" height="23" source="hills_scenery/sheep_6.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="85" type="obstacle">
  <image width="27" height="23" source="hills_scenery/sheep_7.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="86" type="obstacle">
  <image width="27" height="23" source="hills_scenery/sheep_8.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="87" type="obstacle">
  <image width="27" height="23" source="hills_scenery/grazing_sheep.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="87" duration="160"/>
   <frame tileid="88" duration="160"/>
   <frame tileid="89" duration="160"/>
   <frame tileid="90" duration="160"/>
   <frame tileid="91" duration="160"/>
   <frame tileid="92" duration="160"/>
   <frame tileid="93" duration="160"/>
   <frame tileid="94" duration="160"/>
  </animation>
 </tile>
 <tile id="88" type="obstacle">
  <image width="27" height="23" source="hills_scenery/grazing_sheep_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="89" type="obstacle">
  <image width="27" height="23" source="hills_scenery/grazing_sheep_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="90" type="obstacle">
  <image width="27" height="23" source="hills_scenery/grazing_sheep_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="91" type="obstacle">
  <image width="27" height="23" source="hills_scenery/grazing_sheep_5.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="92" type="obstacle">
  <image width="27" height="23" source="hills_scenery/grazing_sheep_6.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="93" type="obstacle">
  <image width="27" height="23" source="hills_scenery/grazing_sheep_7.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="94" type="obstacle">
  <image width="27" height="23" source="hills_scenery/grazing_sheep_8.png"/>
  <objectgroup draworder="index">
   <object id="1" x="7" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="95" type="obstacle">
  <image width="26" height="23" source="hills_scenery/left_sheep.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="95" duration="160"/>
   <frame tileid="96" duration="160"/>
   <frame tileid="97" duration="160"/>
   <frame tileid="98" duration="160"/>
   <frame tileid="99" duration="160"/>
   <frame tileid="100" duration="160"/>
   <frame tileid="101" duration="160"/>
   <frame tileid="102" duration="160"/>
  </animation>
 </tile>
 <tile id="96" type="obstacle">
  <image width="26" height="23" source="hills_scenery/left_sheep_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="97" type="obstacle">
  <image width="26" height="23" source="hills_scenery/left_sheep_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="98" type="obstacle">
  <image width="26" height="23" source="hills_scenery/left_sheep_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="99" type="obstacle">
  <image width="26" height="23" source="hills_scenery/left_sheep_5.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="100" type="obstacle">
  <image width="26" height="23" source="hills_scenery/left_sheep_6.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="101" type="obstacle">
  <image width="26" height="23" source="hills_scenery/left_sheep_7.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="102" type="obstacle">
  <image width="26" height="23" source="hills_scenery/left_sheep_8.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="14">
    <polygon points="12,0 16,2 16,4 12,6 4,6 0,4 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="103" type="obstacle">
  <image width="99" height="81" source="hills_scenery/croft.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="35" width="86" height="42"/>
  </objectgroup>
 </tile>
 <tile id="104" type="obstacle">
  <image width="116" height="100" source="hills_scenery/mill.png"/>
  <objectgroup draworder="index">
   <object id="1" x="33" y="35" width="76" height="60"/>
  </objectgroup>
  <animation>
   <frame tileid="104" duration="160"/>
   <frame tileid="105" duration="160"/>
   <frame tileid="106" duration="160"/>
   <frame tileid="107" duration="160"/>
  </animation>
 </tile>
 <tile id="105" type="obstacle">
  <image width="116" height="100" source="hills_scenery/mill_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="33" y="35" width="76" height="60"/>
  </objectgroup>
 </tile>
 <tile id="106" type="obstacle">
  <image width="116" height="100" source="hills_scenery/mill_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="33" y="35" width="76" height="60"/>
  </objectgroup>
 </tile>
 <tile id="107" type="obstacle">
  <image width="116" height="100" source="hills_scenery/mill_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="33" y="35" width="76" height="60"/>
  </objectgroup>
 </tile>
 <tile id="108" type="obstacle">
  <image width="86" height="76" source="hills_scenery/burnt_house.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="34" width="78" height="38"/>
  </objectgroup>
  <animation>
   <frame tileid="108" duration="160"/>
   <frame tileid="109" duration="160"/>
   <frame tileid="110" duration="160"/>
   <frame tileid="111" duration="160"/>
  </animation>
 </tile>
 <tile id="109" type="obstacle">
  <image width="86" height="76" source="hills_scenery/burnt_house_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="34" width="78" height="38"/>
  </objectgroup>
 </tile>
 <tile id="110" type="obstacle">
  <image width="86" height="76" source="hills_scenery/burnt_house_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="34" width="78" height="38"/>
  </objectgroup>
 </tile>
 <tile id="111" type="obstacle">
  <image width="86" height="76" source="hills_scenery/burnt_house_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="34" width="78" height="38"/>
  </objectgroup>
 </tile>
 <tile id="112" type="obstacle">
  <image width="82" height="76" source="hills_scenery/left_burnt_house.png"/>
  <objectgroup draworder="index">
   <object id="1" x="-1" y="34" width="78" height="38"/>
  </objectgroup>
  <animation>
   <frame tileid="112" duration="160"/>
   <frame tileid="113" duration="160"/>
   <frame tileid="114" duration="160"/>
   <frame tileid="115" duration="160"/>
  </animation>
 </tile>
 <tile id="113" type="obstacle">
  <image width="82" height="76" source="hills_scenery/left_burnt_house_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="-1" y="34" width="78" height="38"/>
  </objectgroup>
 </tile>
 <tile id="114" type="obstacle">
  <image width="82" height="76" source="hills_scenery/left_burnt_house_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="-1" y="34" width="78" height="38"/>
  </objectgroup>
 </tile>
 <tile id="115" type="obstacle">
  <image width="82" height="76" source="hills_scenery/left_burnt_house_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="-1" y="34" width="78" height="38"/>
  </objectgroup>
 </tile>
 <tile id="116" type="obstacle">
  <image width="43" height="51" source="hills_scenery/well.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="35">
    <polygon points="22,0 30,4 30,10 22,14 8,14 0,10 0,4 8,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="117" type="obstacle">
  <image width="33" height="37" source="hills_scenery/jar.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="27">
    <polygon points="13,0 18,2 18,6 13,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="117" duration="160"/>
   <frame tileid="118" duration="160"/>
   <frame tileid="119" duration="160"/>
   <frame tileid="120" duration="160"/>
  </animation>
 </tile>
 <tile id="118" type="obstacle">
  <image width="33" height="37" source="hills_scenery/jar_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="27">
    <polygon points="13,0 18,2 18,6 13,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="119" type="obstacle">
  <image width="33" height="37" source="hills_scenery/jar_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="27">
    <polygon points="13,0 18,2 18,6 13,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="120" type="obstacle">
  <image width="33" height="37" source="hills_scenery/jar_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="27">
    <polygon points="13,0 18,2 18,6 13,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="121" type="obstacle">
  <image width="29" height="39" source="hills_scenery/signpost.png"/>
  <objectgroup draworder="index">
   <object id="1" x="10" y="31">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="122" type="obstacle">
  <image width="68" height="66" source="hills_scenery/toll_gate.png"/>
  <objectgroup draworder="index">
   <object id="1" x="20" y="48" width="41" height="14"/>
  </objectgroup>
 </tile>
 <tile id="123" type="obstacle">
  <image width="54" height="22" source="hills_scenery/fallen_trunk.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="10">
    <polygon points="33,0 44,3 44,7 33,10 11,10 0,7 0,3 11,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="124" type="fire">
  <image width="30" height="34" source="hills_scenery/flare.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="26">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="124" duration="160"/>
   <frame tileid="125" duration="160"/>
   <frame tileid="126" duration="160"/>
   <frame tileid="127" duration="160"/>
  </animation>
 </tile>
 <tile id="125" type="fire">
  <image width="30" height="34" source="hills_scenery/flare_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="26">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="126" type="fire">
  <image width="30" height="34" source="hills_scenery/flare_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="26">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="127" type="fire">
  <image width="30" height="34" source="hills_scenery/flare_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="26">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
