<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tournament_scenery" tilewidth="128" tileheight="121" tilecount="171" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="128" height="118" source="tournament_scenery/royal_box.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="128" height="118"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="160"/>
   <frame tileid="1" duration="160"/>
   <frame tileid="2" duration="160"/>
   <frame tileid="3" duration="160"/>
   <frame tileid="4" duration="160"/>
   <frame tileid="5" duration="160"/>
   <frame tileid="6" duration="160"/>
   <frame tileid="7" duration="160"/>
  </animation>
 </tile>
 <tile id="1" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="128" height="118" source="tournament_scenery/royal_box_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="128" height="118"/>
  </objectgroup>
 </tile>
 <tile id="2" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="128" height="118" source="tournament_scenery/royal_box_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="128" height="118"/>
  </objectgroup>
 </tile>
 <tile id="3" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="128" height="118" source="tournament_scenery/royal_box_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="128" height="118"/>
  </objectgroup>
 </tile>
 <tile id="4" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="128" height="118" source="tournament_scenery/royal_box_5.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="128" height="118"/>
  </objectgroup>
 </tile>
 <tile id="5" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="128" height="118" source="tournament_scenery/royal_box_6.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="128" height="118"/>
  </objectgroup>
 </tile>
 <tile id="6" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="128" height="118" source="tournament_scenery/royal_box_7.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="128" height="118"/>
  </objectgroup>
 </tile>
 <tile id="7" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="128" height="118" source="tournament_scenery/royal_box_8.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="128" height="118"/>
  </objectgroup>
 </tile>
 <tile id="8" type="obstacle">
  <image width="33" height="57" source="tournament_scenery/gold_flag.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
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
  <image width="33" height="57" source="tournament_scenery/gold_flag_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="obstacle">
  <image width="33" height="57" source="tournament_scenery/gold_flag_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="obstacle">
  <image width="33" height="57" source="tournament_scenery/gold_flag_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="obstacle">
  <image width="70" height="50" source="tournament_scenery/bunting.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="46">
    <polygon points="3,0 4,1 4,3 3,4 1,4 0,3 0,1 1,0"/>
   </object>
   <object id="2" x="65" y="46">
    <polygon points="3,0 4,1 4,3 3,4 1,4 0,3 0,1 1,0"/>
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
  <image width="70" height="50" source="tournament_scenery/bunting_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="46">
    <polygon points="3,0 4,1 4,3 3,4 1,4 0,3 0,1 1,0"/>
   </object>
   <object id="2" x="65" y="46">
    <polygon points="3,0 4,1 4,3 3,4 1,4 0,3 0,1 1,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="obstacle">
  <image width="70" height="50" source="tournament_scenery/bunting_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="46">
    <polygon points="3,0 4,1 4,3 3,4 1,4 0,3 0,1 1,0"/>
   </object>
   <object id="2" x="65" y="46">
    <polygon points="3,0 4,1 4,3 3,4 1,4 0,3 0,1 1,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="obstacle">
  <image width="70" height="50" source="tournament_scenery/bunting_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="46">
    <polygon points="3,0 4,1 4,3 3,4 1,4 0,3 0,1 1,0"/>
   </object>
   <object id="2" x="65" y="46">
    <polygon points="3,0 4,1 4,3 3,4 1,4 0,3 0,1 1,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="obstacle">
  <image width="38" height="20" source="tournament_scenery/fence.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="36" height="6"/>
  </objectgroup>
 </tile>
 <tile id="17" type="obstacle">
  <image width="9" height="44" source="tournament_scenery/side_fence.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="6" height="32"/>
  </objectgroup>
 </tile>
 <tile id="18" type="obstacle">
  <image width="74" height="59" source="tournament_scenery/field_gate.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="53">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
   <object id="2" x="65" y="53">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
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
  <image width="74" height="59" source="tournament_scenery/field_gate_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="53">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
   <object id="2" x="65" y="53">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="obstacle">
  <image width="74" height="59" source="tournament_scenery/field_gate_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="53">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
   <object id="2" x="65" y="53">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="obstacle">
  <image width="74" height="59" source="tournament_scenery/field_gate_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="53">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
   <object id="2" x="65" y="53">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="obstacle">
  <image width="37" height="39" source="tournament_scenery/weapon_rack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="30" width="31" height="7"/>
  </objectgroup>
 </tile>
 <tile id="23" type="obstacle">
  <image width="28" height="32" source="tournament_scenery/target.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="23">
    <polygon points="15,0 20,2 20,6 15,8 5,8 0,6 0,2 5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="obstacle">
  <image width="25" height="18" source="tournament_scenery/hay_bale.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="5" width="20" height="11"/>
  </objectgroup>
 </tile>
 <tile id="25" type="obstacle">
  <image width="44" height="27" source="tournament_scenery/hay_stack.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="14" width="39" height="11"/>
  </objectgroup>
 </tile>
 <tile id="26" type="obstacle">
  <image width="23" height="24" source="tournament_scenery/barrel.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="14">
    <polygon points="12,0 16,2 16,6 12,8 4,8 0,6 0,2 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="obstacle">
  <image width="24" height="45" source="tournament_scenery/brazier.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="36">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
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
  <image width="24" height="45" source="tournament_scenery/brazier_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="36">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="obstacle">
  <image width="24" height="45" source="tournament_scenery/brazier_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="36">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="obstacle">
  <image width="24" height="45" source="tournament_scenery/brazier_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="36">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="obstacle">
  <image width="24" height="37" source="tournament_scenery/topiary.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="28">
    <polygon points="9,0 12,2 12,6 9,8 3,8 0,6 0,2 3,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="fire">
  <image width="36" height="41" source="tournament_scenery/flare.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="33">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="160"/>
   <frame tileid="33" duration="160"/>
   <frame tileid="34" duration="160"/>
   <frame tileid="35" duration="160"/>
  </animation>
 </tile>
 <tile id="33" type="fire">
  <image width="36" height="41" source="tournament_scenery/flare_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="33">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="fire">
  <image width="36" height="41" source="tournament_scenery/flare_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="33">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="fire">
  <image width="36" height="41" source="tournament_scenery/flare_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="5" y="33">
    <polygon points="18,0 24,2 24,6 18,8 6,8 0,6 0,2 6,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_gate.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
  <animation>
   <frame tileid="36" duration="160"/>
   <frame tileid="37" duration="160"/>
   <frame tileid="38" duration="160"/>
   <frame tileid="39" duration="160"/>
  </animation>
 </tile>
 <tile id="37" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_gate_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="38" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_gate_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="39" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_gate_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="40" type="obstacle">
  <image width="38" height="121" source="tournament_scenery/blue_tower.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
  <animation>
   <frame tileid="40" duration="160"/>
   <frame tileid="41" duration="160"/>
   <frame tileid="42" duration="160"/>
   <frame tileid="43" duration="160"/>
  </animation>
 </tile>
 <tile id="41" type="obstacle">
  <image width="38" height="121" source="tournament_scenery/blue_tower_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="42" type="obstacle">
  <image width="38" height="121" source="tournament_scenery/blue_tower_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="43" type="obstacle">
  <image width="38" height="121" source="tournament_scenery/blue_tower_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="44" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/blue_herald.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
  <animation>
   <frame tileid="44" duration="160"/>
   <frame tileid="45" duration="160"/>
   <frame tileid="46" duration="160"/>
   <frame tileid="47" duration="160"/>
   <frame tileid="48" duration="160"/>
   <frame tileid="49" duration="160"/>
   <frame tileid="50" duration="160"/>
   <frame tileid="51" duration="160"/>
  </animation>
 </tile>
 <tile id="45" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/blue_herald_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="46" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/blue_herald_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="47" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/blue_herald_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="48" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/blue_herald_5.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="49" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/blue_herald_6.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="50" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/blue_herald_7.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="51" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/blue_herald_8.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="52" type="obstacle">
  <image width="70" height="85" source="tournament_scenery/blue_pavilion.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="56">
    <polygon points="40,0 54,7 54,19 40,26 14,26 0,19 0,7 14,0"/>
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
  <image width="70" height="85" source="tournament_scenery/blue_pavilion_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="56">
    <polygon points="40,0 54,7 54,19 40,26 14,26 0,19 0,7 14,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="54" type="obstacle">
  <image width="70" height="85" source="tournament_scenery/blue_pavilion_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="56">
    <polygon points="40,0 54,7 54,19 40,26 14,26 0,19 0,7 14,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="55" type="obstacle">
  <image width="70" height="85" source="tournament_scenery/blue_pavilion_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="56">
    <polygon points="40,0 54,7 54,19 40,26 14,26 0,19 0,7 14,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="56" type="obstacle">
  <image width="33" height="57" source="tournament_scenery/blue_flag.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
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
  <image width="33" height="57" source="tournament_scenery/blue_flag_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="obstacle">
  <image width="33" height="57" source="tournament_scenery/blue_flag_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59" type="obstacle">
  <image width="33" height="57" source="tournament_scenery/blue_flag_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="obstacle">
  <image width="70" height="19" source="tournament_scenery/blue_barrier.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="11" width="64" height="7"/>
  </objectgroup>
 </tile>
 <tile id="61" type="obstacle">
  <image width="37" height="41" source="tournament_scenery/blue_lances.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="32" width="31" height="7"/>
  </objectgroup>
 </tile>
 <tile id="62" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_a.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
  <animation>
   <frame tileid="62" duration="160"/>
   <frame tileid="63" duration="160"/>
   <frame tileid="64" duration="160"/>
   <frame tileid="65" duration="160"/>
  </animation>
 </tile>
 <tile id="63" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_a_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="64" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_a_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="65" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_a_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="66" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_a.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="66" duration="160"/>
   <frame tileid="67" duration="160"/>
   <frame tileid="68" duration="160"/>
   <frame tileid="69" duration="160"/>
  </animation>
 </tile>
 <tile id="67" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_a_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="68" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_a_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="69" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_a_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="70" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_a.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
  <animation>
   <frame tileid="70" duration="160"/>
   <frame tileid="71" duration="160"/>
   <frame tileid="72" duration="160"/>
   <frame tileid="73" duration="160"/>
  </animation>
 </tile>
 <tile id="71" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_a_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="72" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_a_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="73" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_a_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="74" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_b.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
  <animation>
   <frame tileid="74" duration="160"/>
   <frame tileid="75" duration="160"/>
   <frame tileid="76" duration="160"/>
   <frame tileid="77" duration="160"/>
  </animation>
 </tile>
 <tile id="75" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_b_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="76" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_b_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="77" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_b_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="78" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_b.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="78" duration="160"/>
   <frame tileid="79" duration="160"/>
   <frame tileid="80" duration="160"/>
   <frame tileid="81" duration="160"/>
  </animation>
 </tile>
 <tile id="79" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_b_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="80" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_b_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="81" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_b_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="82" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_b.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
  <animation>
   <frame tileid="82" duration="160"/>
   <frame tileid="83" duration="160"/>
   <frame tileid="84" duration="160"/>
   <frame tileid="85" duration="160"/>
  </animation>
 </tile>
 <tile id="83" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_b_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="84" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_b_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="85" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_b_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="86" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_c.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
  <animation>
   <frame tileid="86" duration="160"/>
   <frame tileid="87" duration="160"/>
   <frame tileid="88" duration="160"/>
   <frame tileid="89" duration="160"/>
  </animation>
 </tile>
 <tile id="87" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_c_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="88" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_c_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="89" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/blue_stand_c_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="90" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_c.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="90" duration="160"/>
   <frame tileid="91" duration="160"/>
   <frame tileid="92" duration="160"/>
   <frame tileid="93" duration="160"/>
  </animation>
 </tile>
 <tile id="91" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_c_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="92" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_c_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="93" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/blue_side_crowd_c_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="94" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_c.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
  <animation>
   <frame tileid="94" duration="160"/>
   <frame tileid="95" duration="160"/>
   <frame tileid="96" duration="160"/>
   <frame tileid="97" duration="160"/>
  </animation>
 </tile>
 <tile id="95" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_c_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="96" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_c_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="97" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/blue_near_crowd_c_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="98" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_gate.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
  <animation>
   <frame tileid="98" duration="160"/>
   <frame tileid="99" duration="160"/>
   <frame tileid="100" duration="160"/>
   <frame tileid="101" duration="160"/>
  </animation>
 </tile>
 <tile id="99" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_gate_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="100" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_gate_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="101" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_gate_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="102" type="obstacle">
  <image width="38" height="121" source="tournament_scenery/red_tower.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
  <animation>
   <frame tileid="102" duration="160"/>
   <frame tileid="103" duration="160"/>
   <frame tileid="104" duration="160"/>
   <frame tileid="105" duration="160"/>
  </animation>
 </tile>
 <tile id="103" type="obstacle">
  <image width="38" height="121" source="tournament_scenery/red_tower_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="104" type="obstacle">
  <image width="38" height="121" source="tournament_scenery/red_tower_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="105" type="obstacle">
  <image width="38" height="121" source="tournament_scenery/red_tower_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="106" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/red_herald.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="32" height="120"/>
  </objectgroup>
  <animation>
   <frame tileid="106" duration="160"/>
   <frame tileid="107" duration="160"/>
   <frame tileid="108" duration="160"/>
   <frame tileid="109" duration="160"/>
   <frame tileid="110" duration="160"/>
   <frame tileid="111" duration="160"/>
   <frame tileid="112" duration="160"/>
   <frame tileid="113" duration="160"/>
  </animation>
 </tile>
 <tile id="107" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/red_herald_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="108" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/red_herald_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="109" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/red_herald_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="110" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/red_herald_5.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="111" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/red_herald_6.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="112" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/red_herald_7.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="113" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="36" height="121" source="tournament_scenery/red_herald_8.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="0" width="32" height="120"/>
  </objectgroup>
 </tile>
 <tile id="114" type="obstacle">
  <image width="70" height="85" source="tournament_scenery/red_pavilion.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="56">
    <polygon points="40,0 54,7 54,19 40,26 14,26 0,19 0,7 14,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="114" duration="160"/>
   <frame tileid="115" duration="160"/>
   <frame tileid="116" duration="160"/>
   <frame tileid="117" duration="160"/>
  </animation>
 </tile>
 <tile id="115" type="obstacle">
  <image width="70" height="85" source="tournament_scenery/red_pavilion_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="56">
    <polygon points="40,0 54,7 54,19 40,26 14,26 0,19 0,7 14,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="116" type="obstacle">
  <image width="70" height="85" source="tournament_scenery/red_pavilion_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="56">
    <polygon points="40,0 54,7 54,19 40,26 14,26 0,19 0,7 14,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="117" type="obstacle">
  <image width="70" height="85" source="tournament_scenery/red_pavilion_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="56">
    <polygon points="40,0 54,7 54,19 40,26 14,26 0,19 0,7 14,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="118" type="obstacle">
  <image width="33" height="57" source="tournament_scenery/red_flag.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="118" duration="160"/>
   <frame tileid="119" duration="160"/>
   <frame tileid="120" duration="160"/>
   <frame tileid="121" duration="160"/>
  </animation>
 </tile>
 <tile id="119" type="obstacle">
  <image width="33" height="57" source="tournament_scenery/red_flag_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="120" type="obstacle">
  <image width="33" height="57" source="tournament_scenery/red_flag_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="121" type="obstacle">
  <image width="33" height="57" source="tournament_scenery/red_flag_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="50">
    <polygon points="6,0 8,2 8,4 6,6 2,6 0,4 0,2 2,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="122" type="obstacle">
  <image width="70" height="19" source="tournament_scenery/red_barrier.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="11" width="64" height="7"/>
  </objectgroup>
 </tile>
 <tile id="123" type="obstacle">
  <image width="37" height="41" source="tournament_scenery/red_lances.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="32" width="31" height="7"/>
  </objectgroup>
 </tile>
 <tile id="124" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_a.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
  <animation>
   <frame tileid="124" duration="160"/>
   <frame tileid="125" duration="160"/>
   <frame tileid="126" duration="160"/>
   <frame tileid="127" duration="160"/>
  </animation>
 </tile>
 <tile id="125" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_a_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="126" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_a_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="127" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_a_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="128" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/red_side_crowd_a.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="11" width="34" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="128" duration="160"/>
   <frame tileid="129" duration="160"/>
   <frame tileid="130" duration="160"/>
   <frame tileid="131" duration="160"/>
  </animation>
 </tile>
 <tile id="129" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/red_side_crowd_a_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="130" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/red_side_crowd_a_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="131" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/red_side_crowd_a_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="132" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_a.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
  <animation>
   <frame tileid="132" duration="160"/>
   <frame tileid="133" duration="160"/>
   <frame tileid="134" duration="160"/>
   <frame tileid="135" duration="160"/>
  </animation>
 </tile>
 <tile id="133" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_a_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="134" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_a_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="135" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_a_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="136" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_b.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
  <animation>
   <frame tileid="136" duration="160"/>
   <frame tileid="137" duration="160"/>
   <frame tileid="138" duration="160"/>
   <frame tileid="139" duration="160"/>
  </animation>
 </tile>
 <tile id="137" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_b_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="138" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_b_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="139" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_b_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="140" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/red_side_crowd_b.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="11" width="34" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="140" duration="160"/>
   <frame tileid="141" duration="160"/>
   <frame tileid="142" duration="160"/>
   <frame tileid="143" duration="160"/>
  </animation>
 </tile>
 <tile id="141" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/red_side_crowd_b_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="142" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/red_side_crowd_b_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="143" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="44" source="tournament_scenery/red_side_crowd_b_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="11" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="144" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_b.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
  <animation>
   <frame tileid="144" duration="160"/>
   <frame tileid="145" duration="160"/>
   <frame tileid="146" duration="160"/>
   <frame tileid="147" duration="160"/>
  </animation>
 </tile>
 <tile id="145" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_b_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="146" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_b_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="147" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_b_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="148" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_c.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
  <animation>
   <frame tileid="148" duration="160"/>
   <frame tileid="149" duration="160"/>
   <frame tileid="150" duration="160"/>
   <frame tileid="151" duration="160"/>
  </animation>
 </tile>
 <tile id="149" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_c_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="150" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_c_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="151" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="64" height="116" source="tournament_scenery/red_stand_c_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="152" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="50" source="tournament_scenery/red_side_crowd_c.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="34" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="152" duration="160"/>
   <frame tileid="153" duration="160"/>
   <frame tileid="154" duration="160"/>
   <frame tileid="155" duration="160"/>
  </animation>
 </tile>
 <tile id="153" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="50" source="tournament_scenery/red_side_crowd_c_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="154" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="50" source="tournament_scenery/red_side_crowd_c_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="155" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="35" height="50" source="tournament_scenery/red_side_crowd_c_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="34" height="32"/>
  </objectgroup>
 </tile>
 <tile id="156" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_c.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
  <animation>
   <frame tileid="156" duration="160"/>
   <frame tileid="157" duration="160"/>
   <frame tileid="158" duration="160"/>
   <frame tileid="159" duration="160"/>
  </animation>
 </tile>
 <tile id="157" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_c_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="158" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_c_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="159" type="obstacle">
  <properties>
   <property name="cheers" type="bool" value="true"/>
  </properties>
  <image width="70" height="48" source="tournament_scenery/red_near_crowd_c_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="64" height="40"/>
  </objectgroup>
 </tile>
 <tile id="160" type="obstacle">
  <image width="64" height="116" source="tournament_scenery/banner_wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="161" type="obstacle">
  <image width="64" height="116" source="tournament_scenery/torch_wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
  <animation>
   <frame tileid="161" duration="160"/>
   <frame tileid="162" duration="160"/>
   <frame tileid="163" duration="160"/>
   <frame tileid="164" duration="160"/>
  </animation>
 </tile>
 <tile id="162" type="obstacle">
  <image width="64" height="116" source="tournament_scenery/torch_wall_2.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="163" type="obstacle">
  <image width="64" height="116" source="tournament_scenery/torch_wall_3.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="164" type="obstacle">
  <image width="64" height="116" source="tournament_scenery/torch_wall_4.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="64" height="116"/>
  </objectgroup>
 </tile>
 <tile id="165" type="obstacle">
  <image width="128" height="116" source="tournament_scenery/gatehouse.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="128" height="116"/>
  </objectgroup>
 </tile>
 <tile id="166" type="obstacle">
  <image width="128" height="116" source="tournament_scenery/stairs.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="128" height="116"/>
  </objectgroup>
 </tile>
 <tile id="167" type="obstacle">
  <image width="36" height="32" source="tournament_scenery/side_wall.png"/>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="30" height="32"/>
  </objectgroup>
 </tile>
 <tile id="168" type="obstacle">
  <image width="47" height="69" source="tournament_scenery/turret.png"/>
  <objectgroup draworder="index">
   <object id="1" x="1" y="23" width="40" height="42"/>
  </objectgroup>
 </tile>
 <tile id="169" type="obstacle">
  <image width="57" height="62" source="tournament_scenery/oak.png"/>
  <objectgroup draworder="index">
   <object id="1" x="19" y="48">
    <polygon points="12,0 16,3 16,7 12,10 4,10 0,7 0,3 4,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="170" type="obstacle">
  <image width="29" height="23" source="tournament_scenery/rose_bush.png"/>
  <objectgroup draworder="index">
   <object id="1" x="2" y="10">
    <polygon points="18,0 24,3 24,7 18,10 6,10 0,7 0,3 6,0"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
