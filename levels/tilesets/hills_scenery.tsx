<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hills_scenery" tilewidth="88" tileheight="90" tilecount="37" columns="0">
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
</tileset>
