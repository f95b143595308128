<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tournament_ground" tilewidth="32" tileheight="32" tilecount="768" columns="24">
 <image source="tournament_ground.png" width="768" height="1024"/>
 <tile id="216" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="216" duration="160"/>
   <frame tileid="217" duration="160"/>
   <frame tileid="218" duration="160"/>
   <frame tileid="219" duration="160"/>
  </animation>
 </tile>
 <tile id="217" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="218" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="219" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="220" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="220" duration="160"/>
   <frame tileid="221" duration="160"/>
   <frame tileid="222" duration="160"/>
   <frame tileid="223" duration="160"/>
  </animation>
 </tile>
 <tile id="221" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="222" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="223" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="224" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="224" duration="160"/>
   <frame tileid="225" duration="160"/>
   <frame tileid="226" duration="160"/>
   <frame tileid="227" duration="160"/>
  </animation>
 </tile>
 <tile id="225" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="226" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="227" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="228" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="228" duration="160"/>
   <frame tileid="229" duration="160"/>
   <frame tileid="230" duration="160"/>
   <frame tileid="231" duration="160"/>
  </animation>
 </tile>
 <tile id="229" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="230" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="231" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="232" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="232" duration="160"/>
   <frame tileid="233" duration="160"/>
   <frame tileid="234" duration="160"/>
   <frame tileid="235" duration="160"/>
  </animation>
 </tile>
 <tile id="233" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="234" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="235" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="236" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="236" duration="160"/>
   <frame tileid="237" duration="160"/>
   <frame tileid="238" duration="160"/>
   <frame tileid="239" duration="160"/>
  </animation>
 </tile>
 <tile id="237" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="238" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="239" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="240" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="240" duration="160"/>
   <frame tileid="241" duration="160"/>
   <frame tileid="242" duration="160"/>
   <frame tileid="243" duration="160"/>
  </animation>
 </tile>
 <tile id="241" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="242" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="243" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="244" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="244" duration="160"/>
   <frame tileid="245" duration="160"/>
   <frame tileid="246" duration="160"/>
   <frame tileid="247" duration="160"/>
  </animation>
 </tile>
 <tile id="245" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="246" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="247" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="248" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="248" duration="160"/>
   <frame tileid="249" duration="160"/>
   <frame tileid="250" duration="160"/>
   <frame tileid="251" duration="160"/>
  </animation>
 </tile>
 <tile id="249" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="250" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="251" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="252" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="252" duration="160"/>
   <frame tileid="253" duration="160"/>
   <frame tileid="254" duration="160"/>
   <frame tileid="255" duration="160"/>
  </animation>
 </tile>
 <tile id="253" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="254" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="255" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="256" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="256" duration="160"/>
   <frame tileid="257" duration="160"/>
   <frame tileid="258" duration="160"/>
   <frame tileid="259" duration="160"/>
  </animation>
 </tile>
 <tile id="257" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="258" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="259" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="260" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="260" duration="160"/>
   <frame tileid="261" duration="160"/>
   <frame tileid="262" duration="160"/>
   <frame tileid="263" duration="160"/>
  </animation>
 </tile>
 <tile id="261" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="262" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="263" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="264" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="264" duration="160"/>
   <frame tileid="265" duration="160"/>
   <frame tileid="266" duration="160"/>
   <frame tileid="267" duration="160"/>
  </animation>
 </tile>
 <tile id="265" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="266" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="267" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="268" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="268" duration="160"/>
   <frame tileid="269" duration="160"/>
   <frame tileid="270" duration="160"/>
   <frame tileid="271" duration="160"/>
  </animation>
 </tile>
 <tile id="269" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="270" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="271" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="272" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="272" duration="160"/>
   <frame tileid="273" duration="160"/>
   <frame tileid="274" duration="160"/>
   <frame tileid="275" duration="160"/>
  </animation>
 </tile>
 <tile id="273" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="274" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="275" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="276" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="276" duration="160"/>
   <frame tileid="277" duration="160"/>
   <frame tileid="278" duration="160"/>
   <frame tileid="279" duration="160"/>
  </animation>
 </tile>
 <tile id="277" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="278" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="279" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="280" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="280" duration="160"/>
   <frame tileid="281" duration="160"/>
   <frame tileid="282" duration="160"/>
   <frame tileid="283" duration="160"/>
  </animation>
 </tile>
 <tile id="281" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="282" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="283" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="284" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="284" duration="160"/>
   <frame tileid="285" duration="160"/>
   <frame tileid="286" duration="160"/>
   <frame tileid="287" duration="160"/>
  </animation>
 </tile>
 <tile id="285" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="286" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="287" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 11,0 16,5 16,14 0,14"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="288" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="288" duration="160"/>
   <frame tileid="289" duration="160"/>
   <frame tileid="290" duration="160"/>
   <frame tileid="291" duration="160"/>
  </animation>
 </tile>
 <tile id="289" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="290" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="291" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="292" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="292" duration="160"/>
   <frame tileid="293" duration="160"/>
   <frame tileid="294" duration="160"/>
   <frame tileid="295" duration="160"/>
  </animation>
 </tile>
 <tile id="293" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="294" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="295" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="296" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="296" duration="160"/>
   <frame tileid="297" duration="160"/>
   <frame tileid="298" duration="160"/>
   <frame tileid="299" duration="160"/>
  </animation>
 </tile>
 <tile id="297" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="298" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="299" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="300" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="300" duration="160"/>
   <frame tileid="301" duration="160"/>
   <frame tileid="302" duration="160"/>
   <frame tileid="303" duration="160"/>
  </animation>
 </tile>
 <tile id="301" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="302" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="303" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="304" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="304" duration="160"/>
   <frame tileid="305" duration="160"/>
   <frame tileid="306" duration="160"/>
   <frame tileid="307" duration="160"/>
  </animation>
 </tile>
 <tile id="305" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="306" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="307" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="308" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="308" duration="160"/>
   <frame tileid="309" duration="160"/>
   <frame tileid="310" duration="160"/>
   <frame tileid="311" duration="160"/>
  </animation>
 </tile>
 <tile id="309" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="310" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="311" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="312" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="312" duration="160"/>
   <frame tileid="313" duration="160"/>
   <frame tileid="314" duration="160"/>
   <frame tileid="315" duration="160"/>
  </animation>
 </tile>
 <tile id="313" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="314" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="315" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="316" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="316" duration="160"/>
   <frame tileid="317" duration="160"/>
   <frame tileid="318" duration="160"/>
   <frame tileid="319" duration="160"/>
  </animation>
 </tile>
 <tile id="317" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="318" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="319" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="320" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="320" duration="160"/>
   <frame tileid="321" duration="160"/>
   <frame tileid="322" duration="160"/>
   <frame tileid="323" duration="160"/>
  </animation>
 </tile>
 <tile id="321" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="322" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="323" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="18">
    <polygon points="0,5 5,0 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="324" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="324" duration="160"/>
   <frame tileid="325" duration="160"/>
   <frame tileid="326" duration="160"/>
   <frame tileid="327" duration="160"/>
  </animation>
 </tile>
 <tile id="325" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="326" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="327" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="328" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="328" duration="160"/>
   <frame tileid="329" duration="160"/>
   <frame tileid="330" duration="160"/>
   <frame tileid="331" duration="160"/>
  </animation>
 </tile>
 <tile id="329" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="330" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="331" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="332" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="332" duration="160"/>
   <frame tileid="333" duration="160"/>
   <frame tileid="334" duration="160"/>
   <frame tileid="335" duration="160"/>
  </animation>
 </tile>
 <tile id="333" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="334" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="335" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="336" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="336" duration="160"/>
   <frame tileid="337" duration="160"/>
   <frame tileid="338" duration="160"/>
   <frame tileid="339" duration="160"/>
  </animation>
 </tile>
 <tile id="337" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="338" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="339" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="340" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="340" duration="160"/>
   <frame tileid="341" duration="160"/>
   <frame tileid="342" duration="160"/>
   <frame tileid="343" duration="160"/>
  </animation>
 </tile>
 <tile id="341" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="342" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="343" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="344" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="344" duration="160"/>
   <frame tileid="345" duration="160"/>
   <frame tileid="346" duration="160"/>
   <frame tileid="347" duration="160"/>
  </animation>
 </tile>
 <tile id="345" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="346" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="347" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="348" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="348" duration="160"/>
   <frame tileid="349" duration="160"/>
   <frame tileid="350" duration="160"/>
   <frame tileid="351" duration="160"/>
  </animation>
 </tile>
 <tile id="349" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="350" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="351" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="352" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="352" duration="160"/>
   <frame tileid="353" duration="160"/>
   <frame tileid="354" duration="160"/>
   <frame tileid="355" duration="160"/>
  </animation>
 </tile>
 <tile id="353" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="354" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="355" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="356" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="356" duration="160"/>
   <frame tileid="357" duration="160"/>
   <frame tileid="358" duration="160"/>
   <frame tileid="359" duration="160"/>
  </animation>
 </tile>
 <tile id="357" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="358" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="359" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="360" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="360" duration="160"/>
   <frame tileid="361" duration="160"/>
   <frame tileid="362" duration="160"/>
   <frame tileid="363" duration="160"/>
  </animation>
 </tile>
 <tile id="361" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="362" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="363" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="364" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="364" duration="160"/>
   <frame tileid="365" duration="160"/>
   <frame tileid="366" duration="160"/>
   <frame tileid="367" duration="160"/>
  </animation>
 </tile>
 <tile id="365" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="366" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="367" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="368" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="368" duration="160"/>
   <frame tileid="369" duration="160"/>
   <frame tileid="370" duration="160"/>
   <frame tileid="371" duration="160"/>
  </animation>
 </tile>
 <tile id="369" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="370" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="371" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,18 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="372" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="372" duration="160"/>
   <frame tileid="373" duration="160"/>
   <frame tileid="374" duration="160"/>
   <frame tileid="375" duration="160"/>
  </animation>
 </tile>
 <tile id="373" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="374" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="375" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="376" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="376" duration="160"/>
   <frame tileid="377" duration="160"/>
   <frame tileid="378" duration="160"/>
   <frame tileid="379" duration="160"/>
  </animation>
 </tile>
 <tile id="377" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="378" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="379" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="380" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="380" duration="160"/>
   <frame tileid="381" duration="160"/>
   <frame tileid="382" duration="160"/>
   <frame tileid="383" duration="160"/>
  </animation>
 </tile>
 <tile id="381" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="382" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="383" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,18 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="384" type="water">
  <animation>
   <frame tileid="384" duration="160"/>
   <frame tileid="385" duration="160"/>
   <frame tileid="386" duration="160"/>
   <frame tileid="387" duration="160"/>
  </animation>
 </tile>
 <tile id="385" type="water"/>
 <tile id="386" type="water"/>
 <tile id="387" type="water"/>
 <tile id="388" type="water">
  <animation>
   <frame tileid="388" duration="160"/>
   <frame tileid="389" duration="160"/>
   <frame tileid="390" duration="160"/>
   <frame tileid="391" duration="160"/>
  </animation>
 </tile>
 <tile id="389" type="water"/>
 <tile id="390" type="water"/>
 <tile id="391" type="water"/>
 <tile id="392" type="water">
  <animation>
   <frame tileid="392" duration="160"/>
   <frame tileid="393" duration="160"/>
   <frame tileid="394" duration="160"/>
   <frame tileid="395" duration="160"/>
  </animation>
 </tile>
 <tile id="393" type="water"/>
 <tile id="394" type="water"/>
 <tile id="395" type="water"/>
 <tile id="396" type="water">
  <animation>
   <frame tileid="396" duration="160"/>
   <frame tileid="397" duration="160"/>
   <frame tileid="398" duration="160"/>
   <frame tileid="399" duration="160"/>
  </animation>
 </tile>
 <tile id="397" type="water"/>
 <tile id="398" type="water"/>
 <tile id="399" type="water"/>
 <tile id="400" type="water">
  <animation>
   <frame tileid="400" duration="160"/>
   <frame tileid="401" duration="160"/>
   <frame tileid="402" duration="160"/>
   <frame tileid="403" duration="160"/>
  </animation>
 </tile>
 <tile id="401" type="water"/>
 <tile id="402" type="water"/>
 <tile id="403" type="water"/>
 <tile id="404" type="water">
  <animation>
   <frame tileid="404" duration="160"/>
   <frame tileid="405" duration="160"/>
   <frame tileid="406" duration="160"/>
   <frame tileid="407" duration="160"/>
  </animation>
 </tile>
 <tile id="405" type="water"/>
 <tile id="406" type="water"/>
 <tile id="407" type="water"/>
 <tile id="408" type="water">
  <animation>
   <frame tileid="408" duration="160"/>
   <frame tileid="409" duration="160"/>
   <frame tileid="410" duration="160"/>
   <frame tileid="411" duration="160"/>
  </animation>
 </tile>
 <tile id="409" type="water"/>
 <tile id="410" type="water"/>
 <tile id="411" type="water"/>
 <tile id="412" type="water">
  <animation>
   <frame tileid="412" duration="160"/>
   <frame tileid="413" duration="160"/>
   <frame tileid="414" duration="160"/>
   <frame tileid="415" duration="160"/>
  </animation>
 </tile>
 <tile id="413" type="water"/>
 <tile id="414" type="water"/>
 <tile id="415" type="water"/>
 <tile id="432" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="432" duration="160"/>
   <frame tileid="433" duration="160"/>
   <frame tileid="434" duration="160"/>
   <frame tileid="435" duration="160"/>
  </animation>
 </tile>
 <tile id="433" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="434" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="435" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="436" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="436" duration="160"/>
   <frame tileid="437" duration="160"/>
   <frame tileid="438" duration="160"/>
   <frame tileid="439" duration="160"/>
  </animation>
 </tile>
 <tile id="437" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="438" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="439" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="440" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="440" duration="160"/>
   <frame tileid="441" duration="160"/>
   <frame tileid="442" duration="160"/>
   <frame tileid="443" duration="160"/>
  </animation>
 </tile>
 <tile id="441" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="442" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="443" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="444" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="444" duration="160"/>
   <frame tileid="445" duration="160"/>
   <frame tileid="446" duration="160"/>
   <frame tileid="447" duration="160"/>
  </animation>
 </tile>
 <tile id="445" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="446" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="447" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="448" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="448" duration="160"/>
   <frame tileid="449" duration="160"/>
   <frame tileid="450" duration="160"/>
   <frame tileid="451" duration="160"/>
  </animation>
 </tile>
 <tile id="449" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="450" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="451" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="452" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="452" duration="160"/>
   <frame tileid="453" duration="160"/>
   <frame tileid="454" duration="160"/>
   <frame tileid="455" duration="160"/>
  </animation>
 </tile>
 <tile id="453" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="454" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="455" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="456" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="456" duration="160"/>
   <frame tileid="457" duration="160"/>
   <frame tileid="458" duration="160"/>
   <frame tileid="459" duration="160"/>
  </animation>
 </tile>
 <tile id="457" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="458" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="459" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="460" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="460" duration="160"/>
   <frame tileid="461" duration="160"/>
   <frame tileid="462" duration="160"/>
   <frame tileid="463" duration="160"/>
  </animation>
 </tile>
 <tile id="461" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="462" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="463" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="464" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="464" duration="160"/>
   <frame tileid="465" duration="160"/>
   <frame tileid="466" duration="160"/>
   <frame tileid="467" duration="160"/>
  </animation>
 </tile>
 <tile id="465" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="466" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="467" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="468" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="468" duration="160"/>
   <frame tileid="469" duration="160"/>
   <frame tileid="470" duration="160"/>
   <frame tileid="471" duration="160"/>
  </animation>
 </tile>
 <tile id="469" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="470" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="471" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="472" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="472" duration="160"/>
   <frame tileid="473" duration="160"/>
   <frame tileid="474" duration="160"/>
   <frame tileid="475" duration="160"/>
  </animation>
 </tile>
 <tile id="473" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="474" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="475" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="476" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="476" duration="160"/>
   <frame tileid="477" duration="160"/>
   <frame tileid="478" duration="160"/>
   <frame tileid="479" duration="160"/>
  </animation>
 </tile>
 <tile id="477" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="478" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="479" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="480" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="480" duration="160"/>
   <frame tileid="481" duration="160"/>
   <frame tileid="482" duration="160"/>
   <frame tileid="483" duration="160"/>
  </animation>
 </tile>
 <tile id="481" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="482" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="483" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="484" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="484" duration="160"/>
   <frame tileid="485" duration="160"/>
   <frame tileid="486" duration="160"/>
   <frame tileid="487" duration="160"/>
  </animation>
 </tile>
 <tile id="485" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="486" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="487" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="488" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="488" duration="160"/>
   <frame tileid="489" duration="160"/>
   <frame tileid="490" duration="160"/>
   <frame tileid="491" duration="160"/>
  </animation>
 </tile>
 <tile id="489" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="490" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="491" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="492" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="492" duration="160"/>
   <frame tileid="493" duration="160"/>
   <frame tileid="494" duration="160"/>
   <frame tileid="495" duration="160"/>
  </animation>
 </tile>
 <tile id="493" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="494" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="495" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="496" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="496" duration="160"/>
   <frame tileid="497" duration="160"/>
   <frame tileid="498" duration="160"/>
   <frame tileid="499" duration="160"/>
  </animation>
 </tile>
 <tile id="497" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="498" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="499" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="500" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="500" duration="160"/>
   <frame tileid="501" duration="160"/>
   <frame tileid="502" duration="160"/>
   <frame tileid="503" duration="160"/>
  </animation>
 </tile>
 <tile id="501" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="502" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="503" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 11,0 16,5 16,16 0,16"/>
   </object>
   <object id="2" x="16" y="0">
    <polygon points="0,0 16,0 16,16 5,16 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="504" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="504" duration="160"/>
   <frame tileid="505" duration="160"/>
   <frame tileid="506" duration="160"/>
   <frame tileid="507" duration="160"/>
  </animation>
 </tile>
 <tile id="505" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="506" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="507" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="508" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="508" duration="160"/>
   <frame tileid="509" duration="160"/>
   <frame tileid="510" duration="160"/>
   <frame tileid="511" duration="160"/>
  </animation>
 </tile>
 <tile id="509" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="510" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="511" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="512" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="512" duration="160"/>
   <frame tileid="513" duration="160"/>
   <frame tileid="514" duration="160"/>
   <frame tileid="515" duration="160"/>
  </animation>
 </tile>
 <tile id="513" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="514" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="515" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="516" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="516" duration="160"/>
   <frame tileid="517" duration="160"/>
   <frame tileid="518" duration="160"/>
   <frame tileid="519" duration="160"/>
  </animation>
 </tile>
 <tile id="517" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="518" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="519" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="520" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="520" duration="160"/>
   <frame tileid="521" duration="160"/>
   <frame tileid="522" duration="160"/>
   <frame tileid="523" duration="160"/>
  </animation>
 </tile>
 <tile id="521" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="522" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="523" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="524" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="524" duration="160"/>
   <frame tileid="525" duration="160"/>
   <frame tileid="526" duration="160"/>
   <frame tileid="527" duration="160"/>
  </animation>
 </tile>
 <tile id="525" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="526" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="527" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="528" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="528" duration="160"/>
   <frame tileid="529" duration="160"/>
   <frame tileid="530" duration="160"/>
   <frame tileid="531" duration="160"/>
  </animation>
 </tile>
 <tile id="529" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="530" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="531" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="532" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="532" duration="160"/>
   <frame tileid="533" duration="160"/>
   <frame tileid="534" duration="160"/>
   <frame tileid="535" duration="160"/>
  </animation>
 </tile>
 <tile id="533" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="534" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="535" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="536" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="536" duration="160"/>
   <frame tileid="537" duration="160"/>
   <frame tileid="538" duration="160"/>
   <frame tileid="539" duration="160"/>
  </animation>
 </tile>
 <tile id="537" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="538" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="539" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,11 11,16 0,16"/>
   </object>
   <object id="2" x="16" y="16">
    <polygon points="0,5 5,0 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="540" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="540" duration="160"/>
   <frame tileid="541" duration="160"/>
   <frame tileid="542" duration="160"/>
   <frame tileid="543" duration="160"/>
  </animation>
 </tile>
 <tile id="541" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="542" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="543" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="544" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="544" duration="160"/>
   <frame tileid="545" duration="160"/>
   <frame tileid="546" duration="160"/>
   <frame tileid="547" duration="160"/>
  </animation>
 </tile>
 <tile id="545" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="546" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="547" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="548" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="548" duration="160"/>
   <frame tileid="549" duration="160"/>
   <frame tileid="550" duration="160"/>
   <frame tileid="551" duration="160"/>
  </animation>
 </tile>
 <tile id="549" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="550" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="551" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="552" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="552" duration="160"/>
   <frame tileid="553" duration="160"/>
   <frame tileid="554" duration="160"/>
   <frame tileid="555" duration="160"/>
  </animation>
 </tile>
 <tile id="553" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="554" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="555" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="556" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="556" duration="160"/>
   <frame tileid="557" duration="160"/>
   <frame tileid="558" duration="160"/>
   <frame tileid="559" duration="160"/>
  </animation>
 </tile>
 <tile id="557" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="558" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="559" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="560" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="560" duration="160"/>
   <frame tileid="561" duration="160"/>
   <frame tileid="562" duration="160"/>
   <frame tileid="563" duration="160"/>
  </animation>
 </tile>
 <tile id="561" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="562" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="563" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="564" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="564" duration="160"/>
   <frame tileid="565" duration="160"/>
   <frame tileid="566" duration="160"/>
   <frame tileid="567" duration="160"/>
  </animation>
 </tile>
 <tile id="565" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="566" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="567" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="568" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="568" duration="160"/>
   <frame tileid="569" duration="160"/>
   <frame tileid="570" duration="160"/>
   <frame tileid="571" duration="160"/>
  </animation>
 </tile>
 <tile id="569" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="570" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="571" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="572" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="572" duration="160"/>
   <frame tileid="573" duration="160"/>
   <frame tileid="574" duration="160"/>
   <frame tileid="575" duration="160"/>
  </animation>
 </tile>
 <tile id="573" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="574" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="575" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="576" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="576" duration="160"/>
   <frame tileid="577" duration="160"/>
   <frame tileid="578" duration="160"/>
   <frame tileid="579" duration="160"/>
  </animation>
 </tile>
 <tile id="577" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="578" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="579" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="580" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="580" duration="160"/>
   <frame tileid="581" duration="160"/>
   <frame tileid="582" duration="160"/>
   <frame tileid="583" duration="160"/>
  </animation>
 </tile>
 <tile id="581" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="582" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="583" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="584" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="584" duration="160"/>
   <frame tileid="585" duration="160"/>
   <frame tileid="586" duration="160"/>
   <frame tileid="587" duration="160"/>
  </animation>
 </tile>
 <tile id="585" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="586" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="587" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,16 32,16 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="588" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="588" duration="160"/>
   <frame tileid="589" duration="160"/>
   <frame tileid="590" duration="160"/>
   <frame tileid="591" duration="160"/>
  </animation>
 </tile>
 <tile id="589" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="590" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="591" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="592" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="592" duration="160"/>
   <frame tileid="593" duration="160"/>
   <frame tileid="594" duration="160"/>
   <frame tileid="595" duration="160"/>
  </animation>
 </tile>
 <tile id="593" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="594" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="595" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="596" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="596" duration="160"/>
   <frame tileid="597" duration="160"/>
   <frame tileid="598" duration="160"/>
   <frame tileid="599" duration="160"/>
  </animation>
 </tile>
 <tile id="597" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="598" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="599" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="600" type="fire">
  <animation>
   <frame tileid="600" duration="160"/>
   <frame tileid="601" duration="160"/>
   <frame tileid="602" duration="160"/>
   <frame tileid="603" duration="160"/>
  </animation>
 </tile>
 <tile id="601" type="fire"/>
 <tile id="602" type="fire"/>
 <tile id="603" type="fire"/>
 <tile id="604" type="fire">
  <animation>
   <frame tileid="604" duration="160"/>
   <frame tileid="605" duration="160"/>
   <frame tileid="606" duration="160"/>
   <frame tileid="607" duration="160"/>
  </animation>
 </tile>
 <tile id="605" type="fire"/>
 <tile id="606" type="fire"/>
 <tile id="607" type="fire"/>
 <tile id="608" type="fire">
  <animation>
   <frame tileid="608" duration="160"/>
   <frame tileid="609" duration="160"/>
   <frame tileid="610" duration="160"/>
   <frame tileid="611" duration="160"/>
  </animation>
 </tile>
 <tile id="609" type="fire"/>
 <tile id="610" type="fire"/>
 <tile id="611" type="fire"/>
 <tile id="612" type="fire">
  <animation>
   <frame tileid="612" duration="160"/>
   <frame tileid="613" duration="160"/>
   <frame tileid="614" duration="160"/>
   <frame tileid="615" duration="160"/>
  </animation>
 </tile>
 <tile id="613" type="fire"/>
 <tile id="614" type="fire"/>
 <tile id="615" type="fire"/>
 <tile id="616" type="fire">
  <animation>
   <frame tileid="616" duration="160"/>
   <frame tileid="617" duration="160"/>
   <frame tileid="618" duration="160"/>
   <frame tileid="619" duration="160"/>
  </animation>
 </tile>
 <tile id="617" type="fire"/>
 <tile id="618" type="fire"/>
 <tile id="619" type="fire"/>
 <tile id="620" type="fire">
  <animation>
   <frame tileid="620" duration="160"/>
   <frame tileid="621" duration="160"/>
   <frame tileid="622" duration="160"/>
   <frame tileid="623" duration="160"/>
  </animation>
 </tile>
 <tile id="621" type="fire"/>
 <tile id="622" type="fire"/>
 <tile id="623" type="fire"/>
 <tile id="624" type="fire">
  <animation>
   <frame tileid="624" duration="160"/>
   <frame tileid="625" duration="160"/>
   <frame tileid="626" duration="160"/>
   <frame tileid="627" duration="160"/>
  </animation>
 </tile>
 <tile id="625" type="fire"/>
 <tile id="626" type="fire"/>
 <tile id="627" type="fire"/>
 <tile id="628" type="fire">
  <animation>
   <frame tileid="628" duration="160"/>
   <frame tileid="629" duration="160"/>
   <frame tileid="630" duration="160"/>
   <frame tileid="631" duration="160"/>
  </animation>
 </tile>
 <tile id="629" type="fire"/>
 <tile id="630" type="fire"/>
 <tile id="631" type="fire"/>
 <tile id="675" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="5" y="6">
    <polygon points="0,1 27,0 27,26 0,26"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="676" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6">
    <polygon points="0,0 26,0 27,26 0,26"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="677" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0">
    <polygon points="0,0 27,0 27,26 1,26"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="678" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 27,0 26,26 0,26"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="679" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="32" height="26"/>
  </objectgroup>
 </tile>
 <tile id="680" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="26"/>
  </objectgroup>
 </tile>
 <tile id="681" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="5" y="6">
    <polygon points="0,1 27,0 27,26 0,26"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="682" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6">
    <polygon points="0,0 26,0 27,26 0,26"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="683" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0">
    <polygon points="0,0 27,0 27,26 1,26"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="684" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 27,0 26,26 0,26"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="685" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="5" y="0" width="27" height="32"/>
  </objectgroup>
 </tile>
 <tile id="686" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="27" height="32"/>
  </objectgroup>
 </tile>
 <tile id="695" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="32" height="26"/>
  </objectgroup>
 </tile>
 <tile id="696" type="ground"/>
 <tile id="697" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="26"/>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="lawn" type="corner" tile="0">
   <wangcolor name="lawn" color="#5ca04a" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="flagstones" type="corner" tile="66">
   <wangcolor name="flagstones" color="#bab0a4" tile="66" probability="1"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="27" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="28" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="29" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="30" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="32" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="33" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="34" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="35" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="40" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="41" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="46" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="47" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="48" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="49" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="53" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="57" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="59" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="sand" type="corner" tile="136">
   <wangcolor name="sand" color="#d8b470" tile="136" probability="1"/>
   <wangtile tileid="96" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="103" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="104" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="105" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="108" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="109" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="111" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="112" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="113" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="114" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="115" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="116" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="117" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="118" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="119" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="127" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="128" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="129" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="130" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="136" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="140" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="trodden sand" type="corner" tile="186">
   <wangcolor name="trodden sand" color="#c69c5e" tile="186" probability="1"/>
   <wangtile tileid="144" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="145" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="146" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="147" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="148" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="149" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="150" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="151" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="152" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="153" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="155" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="156" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="157" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="158" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="159" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="160" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="161" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="162" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="163" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="164" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="165" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="166" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="167" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="168" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="169" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="170" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="171" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="172" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="173" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="174" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="175" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="176" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="177" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="178" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="179" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="180" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="181" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="182" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="183" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="184" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="185" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="186" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="187" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="188" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="189" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="192" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="193" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="moat" type="corner" tile="384">
   <wangcolor name="moat" color="#3088c0" tile="384" probability="1"/>
   <wangtile tileid="216" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="220" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="224" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="228" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="232" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="236" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="240" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="244" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="248" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="252" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="256" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="260" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="264" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="268" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="272" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="276" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="280" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="284" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="288" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="292" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="296" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="300" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="304" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="308" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="312" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="316" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="320" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="324" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="328" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="332" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="336" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="340" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="344" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="348" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="352" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="356" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="360" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="364" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="368" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="372" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="376" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="380" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="384" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="388" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="392" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="396" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="400" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="404" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="408" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="412" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="fire pit" type="corner" tile="600">
   <wangcolor name="fire pit" color="#f47c20" tile="600" probability="1"/>
   <wangtile tileid="432" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="436" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="440" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="444" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="448" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="452" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="456" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="460" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="464" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="468" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="472" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="476" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="480" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="484" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="488" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="492" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="496" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="500" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="504" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="508" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="512" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="516" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="520" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="524" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="528" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="532" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="536" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="540" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="544" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="548" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="552" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="556" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="560" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="564" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="568" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="572" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="576" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="580" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="584" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="588" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="592" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="596" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="600" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="604" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="608" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="612" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="616" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="620" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="624" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="628" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
