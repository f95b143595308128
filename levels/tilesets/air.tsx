<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="air" tilewidth="128" tileheight="52" tilecount="65" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="drift" type="int" value="9"/>
  </properties>
  <image width="56" height="24" source="air/small_cloud.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="drift" type="int" value="7"/>
  </properties>
  <image width="84" height="34" source="air/cloud.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="drift" type="int" value="5"/>
  </properties>
  <image width="120" height="42" source="air/large_cloud.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="drift" type="int" value="6"/>
  </properties>
  <image width="128" height="34" source="air/long_cloud.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="drift" type="int" value="8"/>
  </properties>
  <image width="60" height="22" source="air/small_miasma.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="drift" type="int" value="6"/>
  </properties>
  <image width="92" height="30" source="air/miasma.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="drift" type="int" value="4"/>
  </properties>
  <image width="124" height="32" source="air/long_miasma.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="drift" type="int" value="34"/>
  </properties>
  <image width="13" height="10" source="air/dove.png"/>
  <animation>
   <frame tileid="7" duration="160"/>
   <frame tileid="8" duration="160"/>
   <frame tileid="9" duration="160"/>
   <frame tileid="10" duration="160"/>
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="drift" type="int" value="34"/>
  </properties>
  <image width="13" height="10" source="air/dove_2.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="drift" type="int" value="34"/>
  </properties>
  <image width="13" height="10" source="air/dove_3.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="drift" type="int" value="34"/>
  </properties>
  <image width="13" height="10" source="air/dove_4.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="drift" type="int" value="30"/>
  </properties>
  <image width="39" height="25" source="air/doves.png"/>
  <animation>
   <frame tileid="11" duration="160"/>
   <frame tileid="12" duration="160"/>
   <frame tileid="13" duration="160"/>
   <frame tileid="14" duration="160"/>
  </animation>
 </tile>
 <tile id="12">
  <properties>
   <property name="drift" type="int" value="30"/>
  </properties>
  <image width="39" height="25" source="air/doves_2.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="drift" type="int" value="30"/>
  </properties>
  <image width="39" height="25" source="air/doves_3.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="drift" type="int" value="30"/>
  </properties>
  <image width="39" height="25" source="air/doves_4.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="drift" type="int" value="26"/>
  </properties>
  <image width="65" height="52" source="air/geese.png"/>
  <animation>
   <frame tileid="15" duration="160"/>
   <frame tileid="16" duration="160"/>
   <frame tileid="17" duration="160"/>
   <frame tileid="18" duration="160"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="drift" type="int" value="26"/>
  </properties>
  <image width="65" height="52" source="air/geese_2.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="drift" type="int" value="26"/>
  </properties>
  <image width="65" height="52" source="air/geese_3.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="drift" type="int" value="26"/>
  </properties>
  <image width="65" height="52" source="air/geese_4.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture.png"/>
  <animation>
   <frame tileid="19" duration="160"/>
   <frame tileid="20" duration="160"/>
   <frame tileid="21" duration="160"/>
   <frame tileid="22" duration="160"/>
   <frame tileid="23" duration="160"/>
   <frame tileid="24" duration="160"/>
   <frame tileid="25" duration="160"/>
   <frame tileid="26" duration="160"/>
   <frame tileid="27" duration="160"/>
   <frame tileid="28" duration="160"/>
   <frame tileid="29" duration="160"/>
   <frame tileid="30" duration="160"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture_2.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture_3.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture_4.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture_5.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture_6.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture_7.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture_8.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture_9.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture_10.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture_11.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="drift" type="int" value="22"/>
  </properties>
  <image width="16" height="21" source="air/vulture_12.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures.png"/>
  <animation>
   <frame tileid="31" duration="160"/>
   <frame tileid="32" duration="160"/>
   <frame tileid="33" duration="160"/>
   <frame tileid="34" duration="160"/>
   <frame tileid="35" duration="160"/>
   <frame tileid="36" duration="160"/>
   <frame tileid="37" duration="160"/>
   <frame tileid="38" duration="160"/>
   <frame tileid="39" duration="160"/>
   <frame tileid="40" duration="160"/>
   <frame tileid="41" duration="160"/>
   <frame tileid="42" duration="160"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures_2.png"/>
 </tile>
 <tile id="33">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures_3.png"/>
 </tile>
 <tile id="34">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures_4.png"/>
 </tile>
 <tile id="35">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures_5.png"/>
 </tile>
 <tile id="36">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures_6.png"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures_7.png"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures_8.png"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures_9.png"/>
 </tile>
 <tile id="40">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures_10.png"/>
 </tile>
 <tile id="41">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures_11.png"/>
 </tile>
 <tile id="42">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="46" height="40" source="air/vultures_12.png"/>
 </tile>
 <tile id="43">
  <properties>
   <property name="drift" type="int" value="42"/>
  </properties>
  <image width="14" height="21" source="air/eagle.png"/>
  <animation>
   <frame tileid="43" duration="160"/>
   <frame tileid="44" duration="160"/>
   <frame tileid="45" duration="160"/>
   <frame tileid="46" duration="160"/>
   <frame tileid="47" duration="160"/>
   <frame tileid="48" duration="160"/>
   <frame tileid="49" duration="160"/>
   <frame tileid="50" duration="160"/>
   <frame tileid="51" duration="160"/>
   <frame tileid="52" duration="160"/>
  </animation>
 </tile>
 <tile id="44">
  <properties>
   <property name="drift" type="int" value="42"/>
  </properties>
  <image width="14" height="21" source="air/eagle_2.png"/>
 </tile>
 <tile id="45">
  <properties>
   <property name="drift" type="int" value="42"/>
  </properties>
  <image width="14" height="21" source="air/eagle_3.png"/>
 </tile>
 <tile id="46">
  <properties>
   <property name="drift" type="int" value="42"/>
  </properties>
  <image width="14" height="21" source="air/eagle_4.png"/>
 </tile>
 <tile id="47">
  <properties>
   <property name="drift" type="int" value="42"/>
  </properties>
  <image width="14" height="21" source="air/eagle_5.png"/>
 </tile>
 <tile id="48">
  <properties>
   <property name="drift" type="int" value="42"/>
  </properties>
  <image width="14" height="21" source="air/eagle_6.png"/>
 </tile>
 <tile id="49">
  <properties>
   <property name="drift" type="int" value="42"/>
  </properties>
  <image width="14" height="21" source="air/eagle_7.png"/>
 </tile>
 <tile id="50">
  <properties>
   <property name="drift" type="int" value="42"/>
  </properties>
  <image width="14" height="21" source="air/eagle_8.png"/>
 </tile>
 <tile id="51">
  <properties>
   <property name="drift" type="int" value="42"/>
  </properties>
  <image width="14" height="21" source="air/eagle_9.png"/>
 </tile>
 <tile id="52">
  <properties>
   <property name="drift" type="int" value="42"/>
  </properties>
  <image width="14" height="21" source="air/eagle_10.png"/>
 </tile>
 <tile id="53">
  <properties>
   <property name="drift" type="int" value="45"/>
  </properties>
  <image width="13" height="8" source="air/bat.png"/>
  <animation>
   <frame tileid="53" duration="160"/>
   <frame tileid="54" duration="160"/>
   <frame tileid="55" duration="160"/>
   <frame tileid="56" duration="160"/>
  </animation>
 </tile>
 <tile id="54">
  <properties>
   <property name="drift" type="int" value="45"/>
  </properties>
  <image width="13" height="8" source="air/bat_2.png"/>
 </tile>
 <tile id="55">
  <properties>
   <property name="drift" type="int" value="45"/>
  </properties>
  <image width="13" height="8" source="air/bat_3.png"/>
 </tile>
 <tile id="56">
  <properties>
   <property name="drift" type="int" value="45"/>
  </properties>
  <image width="13" height="8" source="air/bat_4.png"/>
 </tile>
 <tile id="57">
  <properties>
   <property name="drift" type="int" value="38"/>
  </properties>
  <image width="35" height="26" source="air/bats.png"/>
  <animation>
   <frame tileid="57" duration="160"/>
   <frame tileid="58" duration="160"/>
   <frame tileid="59" duration="160"/>
   <frame tileid="60" duration="160"/>
  </animation>
 </tile>
 <tile id="58">
  <properties>
   <property name="drift" type="int" value="38"/>
  </properties>
  <image width="35" height="26" source="air/bats_2.png"/>
 </tile>
 <tile id="59">
  <properties>
   <property name="drift" type="int" value="38"/>
  </properties>
  <image width="35" height="26" source="air/bats_3.png"/>
 </tile>
 <tile id="60">
  <properties>
   <property name="drift" type="int" value="38"/>
  </properties>
  <image width="35" height="26" source="air/bats_4.png"/>
 </tile>
 <tile id="61">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="18" height="13" source="air/butterflies.png"/>
  <animation>
   <frame tileid="61" duration="160"/>
   <frame tileid="62" duration="160"/>
   <frame tileid="63" duration="160"/>
   <frame tileid="64" duration="160"/>
  </animation>
 </tile>
 <tile id="62">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="18" height="13" source="air/butterflies_2.png"/>
 </tile>
 <tile id="63">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="18" height="13" source="air/butterflies_3.png"/>
 </tile>
 <tile id="64">
  <properties>
   <property name="drift" type="int" value="20"/>
  </properties>
  <image width="18" height="13" source="air/butterflies_4.png"/>
 </tile>
</tileset>
