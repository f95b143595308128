<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="desert_ground" tilewidth="32" tileheight="32" tilecount="1248" columns="24">
 <image source="desert_ground.png" width="768" height="1664"/>
 <tile id="288" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 17,0 12,5 7,6 0,15"/>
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
    <polygon points="0,0 17,0 12,5 7,6 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="290" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 17,0 12,5 7,6 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="291" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 17,0 12,5 7,6 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="292" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 17,0 14,2 13,7 8,8 5,13 0,15"/>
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
    <polygon points="0,0 17,0 14,2 13,7 8,8 5,13 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="294" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 17,0 14,2 13,7 8,8 5,13 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="295" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 17,0 14,2 13,7 8,8 5,13 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="296" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 17,0 14,2 13,6 7,7 6,10 0,15"/>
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
    <polygon points="0,0 17,0 14,2 13,6 7,7 6,10 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="298" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 17,0 14,2 13,6 7,7 6,10 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="299" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 17,0 14,2 13,6 7,7 6,10 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="300" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,15 14,12 9,11"/>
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
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,15 14,12 9,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="302" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,15 14,12 9,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="303" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,15 14,12 9,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="304" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,15 7,5 1,3"/>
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
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,15 7,5 1,3"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="306" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,15 7,5 1,3"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="307" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,15 7,5 1,3"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="308" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,15 8,11 6,5"/>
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
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,15 8,11 6,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="310" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,15 8,11 6,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="311" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,15 8,11 6,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="312" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 29,15 24,19 15,18 12,12 7,12 0,15"/>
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
    <polygon points="0,0 32,0 32,15 29,15 24,19 15,18 12,12 7,12 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="314" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 29,15 24,19 15,18 12,12 7,12 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="315" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 29,15 24,19 15,18 12,12 7,12 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="316" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 26,17 19,15 13,19 0,16"/>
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
    <polygon points="0,0 32,0 32,15 26,17 19,15 13,19 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="318" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 26,17 19,15 13,19 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="319" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 26,17 19,15 13,19 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="320" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 23,20 14,20 9,14 0,15"/>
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
    <polygon points="0,0 32,0 32,15 23,20 14,20 9,14 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="322" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 23,20 14,20 9,14 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="323" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 23,20 14,20 9,14 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="324" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 5,5 12,6 16,14 0,14"/>
   </object>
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
   <object id="1" x="0" y="18">
    <polygon points="0,0 5,5 12,6 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="326" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 5,5 12,6 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="327" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 5,5 12,6 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="328" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 9,4 16,14 0,14"/>
   </object>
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
   <object id="1" x="0" y="18">
    <polygon points="0,0 9,4 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="330" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 9,4 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="331" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 9,4 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="332" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 5,5 11,6 16,14 0,14"/>
   </object>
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
   <object id="1" x="0" y="18">
    <polygon points="0,0 5,5 11,6 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="334" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 5,5 11,6 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="335" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 5,5 11,6 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="336" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="18" height="32"/>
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
   <object id="1" x="0" y="0" width="18" height="32"/>
  </objectgroup>
 </tile>
 <tile id="338" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="18" height="32"/>
  </objectgroup>
 </tile>
 <tile id="339" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="18" height="32"/>
  </objectgroup>
 </tile>
 <tile id="340" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,11 15,22 17,32 0,32"/>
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
    <polygon points="0,0 18,0 18,11 15,22 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="342" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,11 15,22 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="343" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,11 15,22 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="344" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 17,7 20,11 21,19 17,23 17,32 0,32"/>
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
    <polygon points="0,0 18,0 17,7 20,11 21,19 17,23 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="346" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 17,7 20,11 21,19 17,23 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="347" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 17,7 20,11 21,19 17,23 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="348" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 9,20 15,16 15,0 32,0 32,15 29,15 18,24 18,32 0,32"/>
   </object>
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
   <object id="1" x="0" y="0">
    <polygon points="0,18 9,20 15,16 15,0 32,0 32,15 29,15 18,24 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="350" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 9,20 15,16 15,0 32,0 32,15 29,15 18,24 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="351" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 9,20 15,16 15,0 32,0 32,15 29,15 18,24 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="352" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 11,13 11,9 15,5 15,0 32,0 32,15 24,18 23,12 18,14 15,21 17,32 0,32"/>
   </object>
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
   <object id="1" x="0" y="0">
    <polygon points="0,17 11,13 11,9 15,5 15,0 32,0 32,15 24,18 23,12 18,14 15,21 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="354" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 11,13 11,9 15,5 15,0 32,0 32,15 24,18 23,12 18,14 15,21 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="355" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 11,13 11,9 15,5 15,0 32,0 32,15 24,18 23,12 18,14 15,21 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="356" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 9,19 11,17 15,0 32,0 32,15 28,16 27,19 17,24 17,32 0,32"/>
   </object>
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
   <object id="1" x="0" y="0">
    <polygon points="0,18 9,19 11,17 15,0 32,0 32,15 28,16 27,19 17,24 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="358" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 9,19 11,17 15,0 32,0 32,15 28,16 27,19 17,24 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="359" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 9,19 11,17 15,0 32,0 32,15 28,16 27,19 17,24 17,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="360" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 30,16 30,18 20,26 18,32 0,32"/>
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
    <polygon points="0,0 32,0 32,16 30,16 30,18 20,26 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="362" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 30,16 30,18 20,26 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="363" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 30,16 30,18 20,26 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="364" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 28,21 19,25 18,32 0,32"/>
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
    <polygon points="0,0 32,0 32,16 28,21 19,25 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="366" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 28,21 19,25 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="367" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 28,21 19,25 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="368" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 19,26 18,32 0,32"/>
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
    <polygon points="0,0 32,0 32,16 19,26 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="370" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 19,26 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="371" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 19,26 18,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="372" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,12 6,11 10,7 11,3 16,0 16,14 0,14"/>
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
   <object id="1" x="16" y="18">
    <polygon points="0,12 6,11 10,7 11,3 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="374" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,12 6,11 10,7 11,3 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="375" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,12 6,11 10,7 11,3 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="376" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,13 7,11 10,4 16,0 16,14 0,14"/>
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
   <object id="1" x="16" y="18">
    <polygon points="0,13 7,11 10,4 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="378" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,13 7,11 10,4 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="379" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,13 7,11 10,4 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="380" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,13 9,10 11,3 16,0 16,14 0,14"/>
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
   <object id="1" x="16" y="18">
    <polygon points="0,13 9,10 11,3 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="382" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,13 9,10 11,3 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="383" type="water">
  <objectgroup draworder="index">
   <object id="1" x="16" y="18">
    <polygon points="0,13 9,10 11,3 16,0 16,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="384" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,8 27,17 32,18 32,32 15,32 10,25 10,21 15,16 14,10 8,8 3,15 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="384" duration="160"/>
   <frame tileid="385" duration="160"/>
   <frame tileid="386" duration="160"/>
   <frame tileid="387" duration="160"/>
  </animation>
 </tile>
 <tile id="385" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,8 27,17 32,18 32,32 15,32 10,25 10,21 15,16 14,10 8,8 3,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="386" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,8 27,17 32,18 32,32 15,32 10,25 10,21 15,16 14,10 8,8 3,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="387" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,8 27,17 32,18 32,32 15,32 10,25 10,21 15,16 14,10 8,8 3,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="388" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,19 16,21 10,24 6,18 0,16"/>
   </object>
   <object id="2" x="15" y="17">
    <polygon points="0,12 7,10 7,7 3,4 7,0 17,1 17,15 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="388" duration="160"/>
   <frame tileid="389" duration="160"/>
   <frame tileid="390" duration="160"/>
   <frame tileid="391" duration="160"/>
  </animation>
 </tile>
 <tile id="389" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,19 16,21 10,24 6,18 0,16"/>
   </object>
   <object id="2" x="15" y="17">
    <polygon points="0,12 7,10 7,7 3,4 7,0 17,1 17,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="390" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,19 16,21 10,24 6,18 0,16"/>
   </object>
   <object id="2" x="15" y="17">
    <polygon points="0,12 7,10 7,7 3,4 7,0 17,1 17,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="391" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,19 16,21 10,24 6,18 0,16"/>
   </object>
   <object id="2" x="15" y="17">
    <polygon points="0,12 7,10 7,7 3,4 7,0 17,1 17,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="392" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,8 26,13 28,17 32,18 32,32 15,32 14,27 10,23 10,13 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="392" duration="160"/>
   <frame tileid="393" duration="160"/>
   <frame tileid="394" duration="160"/>
   <frame tileid="395" duration="160"/>
  </animation>
 </tile>
 <tile id="393" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,8 26,13 28,17 32,18 32,32 15,32 14,27 10,23 10,13 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="394" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,8 26,13 28,17 32,18 32,32 15,32 14,27 10,23 10,13 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="395" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 18,8 26,13 28,17 32,18 32,32 15,32 14,27 10,23 10,13 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="396" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,22 3,16 2,0 19,0 19,32 2,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="396" duration="160"/>
   <frame tileid="397" duration="160"/>
   <frame tileid="398" duration="160"/>
   <frame tileid="399" duration="160"/>
  </animation>
 </tile>
 <tile id="397" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,22 3,16 2,0 19,0 19,32 2,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="398" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,22 3,16 2,0 19,0 19,32 2,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="399" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,22 3,16 2,0 19,0 19,32 2,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="400" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,7 2,5 2,0 19,0 19,32 2,32 6,25 1,19"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="400" duration="160"/>
   <frame tileid="401" duration="160"/>
   <frame tileid="402" duration="160"/>
   <frame tileid="403" duration="160"/>
  </animation>
 </tile>
 <tile id="401" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,7 2,5 2,0 19,0 19,32 2,32 6,25 1,19"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="402" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,7 2,5 2,0 19,0 19,32 2,32 6,25 1,19"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="403" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,7 2,5 2,0 19,0 19,32 2,32 6,25 1,19"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="404" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,8 2,6 2,0 19,0 19,32 2,32 0,23"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="404" duration="160"/>
   <frame tileid="405" duration="160"/>
   <frame tileid="406" duration="160"/>
   <frame tileid="407" duration="160"/>
  </animation>
 </tile>
 <tile id="405" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,8 2,6 2,0 19,0 19,32 2,32 0,23"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="406" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,8 2,6 2,0 19,0 19,32 2,32 0,23"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="407" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,8 2,6 2,0 19,0 19,32 2,32 0,23"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="408" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 6,24 6,20 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="408" duration="160"/>
   <frame tileid="409" duration="160"/>
   <frame tileid="410" duration="160"/>
   <frame tileid="411" duration="160"/>
  </animation>
 </tile>
 <tile id="409" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 6,24 6,20 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="410" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 6,24 6,20 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="411" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 6,24 6,20 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="412" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 12,28 6,25 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="412" duration="160"/>
   <frame tileid="413" duration="160"/>
   <frame tileid="414" duration="160"/>
   <frame tileid="415" duration="160"/>
  </animation>
 </tile>
 <tile id="413" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 12,28 6,25 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="414" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 12,28 6,25 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="415" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 12,28 6,25 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="416" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 8,26 6,20 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="416" duration="160"/>
   <frame tileid="417" duration="160"/>
   <frame tileid="418" duration="160"/>
   <frame tileid="419" duration="160"/>
  </animation>
 </tile>
 <tile id="417" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 8,26 6,20 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="418" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 8,26 6,20 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="419" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 15,32 8,26 6,20 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="420" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,3 10,4 20,0 25,0 32,3 32,17 0,17"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="420" duration="160"/>
   <frame tileid="421" duration="160"/>
   <frame tileid="422" duration="160"/>
   <frame tileid="423" duration="160"/>
  </animation>
 </tile>
 <tile id="421" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,3 10,4 20,0 25,0 32,3 32,17 0,17"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="422" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,3 10,4 20,0 25,0 32,3 32,17 0,17"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="423" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,3 10,4 20,0 25,0 32,3 32,17 0,17"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="424" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,2 16,0 18,3 32,3 32,17 0,17"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="424" duration="160"/>
   <frame tileid="425" duration="160"/>
   <frame tileid="426" duration="160"/>
   <frame tileid="427" duration="160"/>
  </animation>
 </tile>
 <tile id="425" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,2 16,0 18,3 32,3 32,17 0,17"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="426" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,2 16,0 18,3 32,3 32,17 0,17"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="427" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,2 16,0 18,3 32,3 32,17 0,17"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="428" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="13">
    <polygon points="0,5 7,6 15,0 22,0 32,5 32,19 0,19"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="428" duration="160"/>
   <frame tileid="429" duration="160"/>
   <frame tileid="430" duration="160"/>
   <frame tileid="431" duration="160"/>
  </animation>
 </tile>
 <tile id="429" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="13">
    <polygon points="0,5 7,6 15,0 22,0 32,5 32,19 0,19"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="430" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="13">
    <polygon points="0,5 7,6 15,0 22,0 32,5 32,19 0,19"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="431" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="13">
    <polygon points="0,5 7,6 15,0 22,0 32,5 32,19 0,19"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="432" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 22,7 26,9 30,17 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="432" duration="160"/>
   <frame tileid="433" duration="160"/>
   <frame tileid="434" duration="160"/>
   <frame tileid="435" duration="160"/>
  </animation>
 </tile>
 <tile id="433" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 22,7 26,9 30,17 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="434" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 22,7 26,9 30,17 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="435" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 22,7 26,9 30,17 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="436" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 21,8 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="436" duration="160"/>
   <frame tileid="437" duration="160"/>
   <frame tileid="438" duration="160"/>
   <frame tileid="439" duration="160"/>
  </animation>
 </tile>
 <tile id="437" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 21,8 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="438" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 21,8 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="439" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 21,8 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="440" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 20,5 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="440" duration="160"/>
   <frame tileid="441" duration="160"/>
   <frame tileid="442" duration="160"/>
   <frame tileid="443" duration="160"/>
  </animation>
 </tile>
 <tile id="441" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 20,5 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="442" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 20,5 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="443" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 18,0 20,5 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="444" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 10,13 11,5 15,2 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="444" duration="160"/>
   <frame tileid="445" duration="160"/>
   <frame tileid="446" duration="160"/>
   <frame tileid="447" duration="160"/>
  </animation>
 </tile>
 <tile id="445" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 10,13 11,5 15,2 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="446" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 10,13 11,5 15,2 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="447" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 10,13 11,5 15,2 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="448" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 9,9 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="448" duration="160"/>
   <frame tileid="449" duration="160"/>
   <frame tileid="450" duration="160"/>
   <frame tileid="451" duration="160"/>
  </animation>
 </tile>
 <tile id="449" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 9,9 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="450" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 9,9 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="451" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 9,9 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="452" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 9,10 10,6 15,2 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="452" duration="160"/>
   <frame tileid="453" duration="160"/>
   <frame tileid="454" duration="160"/>
   <frame tileid="455" duration="160"/>
  </animation>
 </tile>
 <tile id="453" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 9,10 10,6 15,2 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="454" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 9,10 10,6 15,2 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="455" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 9,10 10,6 15,2 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="456" type="water">
  <animation>
   <frame tileid="456" duration="160"/>
   <frame tileid="457" duration="160"/>
   <frame tileid="458" duration="160"/>
   <frame tileid="459" duration="160"/>
  </animation>
 </tile>
 <tile id="457" type="water"/>
 <tile id="458" type="water"/>
 <tile id="459" type="water"/>
 <tile id="460" type="water">
  <animation>
   <frame tileid="460" duration="160"/>
   <frame tileid="461" duration="160"/>
   <frame tileid="462" duration="160"/>
   <frame tileid="463" duration="160"/>
  </animation>
 </tile>
 <tile id="461" type="water"/>
 <tile id="462" type="water"/>
 <tile id="463" type="water"/>
 <tile id="464" type="water">
  <animation>
   <frame tileid="464" duration="160"/>
   <frame tileid="465" duration="160"/>
   <frame tileid="466" duration="160"/>
   <frame tileid="467" duration="160"/>
  </animation>
 </tile>
 <tile id="465" type="water"/>
 <tile id="466" type="water"/>
 <tile id="467" type="water"/>
 <tile id="468" type="water">
  <animation>
   <frame tileid="468" duration="160"/>
   <frame tileid="469" duration="160"/>
   <frame tileid="470" duration="160"/>
   <frame tileid="471" duration="160"/>
  </animation>
 </tile>
 <tile id="469" type="water"/>
 <tile id="470" type="water"/>
 <tile id="471" type="water"/>
 <tile id="472" type="water">
  <animation>
   <frame tileid="472" duration="160"/>
   <frame tileid="473" duration="160"/>
   <frame tileid="474" duration="160"/>
   <frame tileid="475" duration="160"/>
  </animation>
 </tile>
 <tile id="473" type="water"/>
 <tile id="474" type="water"/>
 <tile id="475" type="water"/>
 <tile id="476" type="water">
  <animation>
   <frame tileid="476" duration="160"/>
   <frame tileid="477" duration="160"/>
   <frame tileid="478" duration="160"/>
   <frame tileid="479" duration="160"/>
  </animation>
 </tile>
 <tile id="477" type="water"/>
 <tile id="478" type="water"/>
 <tile id="479" type="water"/>
 <tile id="480" type="water">
  <animation>
   <frame tileid="480" duration="160"/>
   <frame tileid="481" duration="160"/>
   <frame tileid="482" duration="160"/>
   <frame tileid="483" duration="160"/>
  </animation>
 </tile>
 <tile id="481" type="water"/>
 <tile id="482" type="water"/>
 <tile id="483" type="water"/>
 <tile id="484" type="water">
  <animation>
   <frame tileid="484" duration="160"/>
   <frame tileid="485" duration="160"/>
   <frame tileid="486" duration="160"/>
   <frame tileid="487" duration="160"/>
  </animation>
 </tile>
 <tile id="485" type="water"/>
 <tile id="486" type="water"/>
 <tile id="487" type="water"/>
 <tile id="504" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,2 14,3 14,8 7,6 5,12 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="504" duration="160"/>
   <frame tileid="505" duration="160"/>
   <frame tileid="506" duration="160"/>
   <frame tileid="507" duration="160"/>
  </animation>
 </tile>
 <tile id="505" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,2 14,3 14,8 7,6 5,12 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="506" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,2 14,3 14,8 7,6 5,12 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="507" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,2 14,3 14,8 7,6 5,12 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="508" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,2 15,3 15,9 8,8 5,14 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="508" duration="160"/>
   <frame tileid="509" duration="160"/>
   <frame tileid="510" duration="160"/>
   <frame tileid="511" duration="160"/>
  </animation>
 </tile>
 <tile id="509" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,2 15,3 15,9 8,8 5,14 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="510" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,2 15,3 15,9 8,8 5,14 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="511" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,2 15,3 15,9 8,8 5,14 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="512" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,2 13,2 13,5 7,7 6,12 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="512" duration="160"/>
   <frame tileid="513" duration="160"/>
   <frame tileid="514" duration="160"/>
   <frame tileid="515" duration="160"/>
  </animation>
 </tile>
 <tile id="513" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,2 13,2 13,5 7,7 6,12 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="514" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,2 13,2 13,5 7,7 6,12 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="515" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,2 13,2 13,5 7,7 6,12 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="516" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 9,10 0,2"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="516" duration="160"/>
   <frame tileid="517" duration="160"/>
   <frame tileid="518" duration="160"/>
   <frame tileid="519" duration="160"/>
  </animation>
 </tile>
 <tile id="517" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 9,10 0,2"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="518" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 9,10 0,2"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="519" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 9,10 0,2"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="520" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 7,10 6,6 3,5"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="520" duration="160"/>
   <frame tileid="521" duration="160"/>
   <frame tileid="522" duration="160"/>
   <frame tileid="523" duration="160"/>
  </animation>
 </tile>
 <tile id="521" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 7,10 6,6 3,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="522" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 7,10 6,6 3,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="523" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 7,10 6,6 3,5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="524" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 11,13 7,6"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="524" duration="160"/>
   <frame tileid="525" duration="160"/>
   <frame tileid="526" duration="160"/>
   <frame tileid="527" duration="160"/>
  </animation>
 </tile>
 <tile id="525" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 11,13 7,6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="526" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 11,13 7,6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="527" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="0">
    <polygon points="0,0 17,0 17,14 11,13 7,6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="528" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 30,14 26,20 21,20 20,16 13,17 11,13 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="528" duration="160"/>
   <frame tileid="529" duration="160"/>
   <frame tileid="530" duration="160"/>
   <frame tileid="531" duration="160"/>
  </animation>
 </tile>
 <tile id="529" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 30,14 26,20 21,20 20,16 13,17 11,13 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="530" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 30,14 26,20 21,20 20,16 13,17 11,13 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="531" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 30,14 26,20 21,20 20,16 13,17 11,13 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="532" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 29,15 26,18 23,18 21,15 18,15 15,18 11,18 9,15 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="532" duration="160"/>
   <frame tileid="533" duration="160"/>
   <frame tileid="534" duration="160"/>
   <frame tileid="535" duration="160"/>
  </animation>
 </tile>
 <tile id="533" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 29,15 26,18 23,18 21,15 18,15 15,18 11,18 9,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="534" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 29,15 26,18 23,18 21,15 18,15 15,18 11,18 9,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="535" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 29,15 26,18 23,18 21,15 18,15 15,18 11,18 9,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="536" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 29,15 25,20 12,19 10,14 5,16 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="536" duration="160"/>
   <frame tileid="537" duration="160"/>
   <frame tileid="538" duration="160"/>
   <frame tileid="539" duration="160"/>
  </animation>
 </tile>
 <tile id="537" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 29,15 25,20 12,19 10,14 5,16 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="538" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 29,15 25,20 12,19 10,14 5,16 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="539" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 29,15 25,20 12,19 10,14 5,16 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="540" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="17">
    <polygon points="0,0 4,5 10,6 13,11 20,15 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="540" duration="160"/>
   <frame tileid="541" duration="160"/>
   <frame tileid="542" duration="160"/>
   <frame tileid="543" duration="160"/>
  </animation>
 </tile>
 <tile id="541" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="17">
    <polygon points="0,0 4,5 10,6 13,11 20,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="542" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="17">
    <polygon points="0,0 4,5 10,6 13,11 20,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="543" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="17">
    <polygon points="0,0 4,5 10,6 13,11 20,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="544" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="17">
    <polygon points="0,0 5,5 10,5 19,15 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="544" duration="160"/>
   <frame tileid="545" duration="160"/>
   <frame tileid="546" duration="160"/>
   <frame tileid="547" duration="160"/>
  </animation>
 </tile>
 <tile id="545" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="17">
    <polygon points="0,0 5,5 10,5 19,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="546" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="17">
    <polygon points="0,0 5,5 10,5 19,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="547" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="17">
    <polygon points="0,0 5,5 10,5 19,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="548" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 2,0 5,5 10,5 12,9 19,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="548" duration="160"/>
   <frame tileid="549" duration="160"/>
   <frame tileid="550" duration="160"/>
   <frame tileid="551" duration="160"/>
  </animation>
 </tile>
 <tile id="549" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 2,0 5,5 10,5 12,9 19,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="550" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 2,0 5,5 10,5 12,9 19,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="551" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 2,0 5,5 10,5 12,9 19,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="552" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,3 18,4 18,12 16,14 17,21 15,23 20,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="552" duration="160"/>
   <frame tileid="553" duration="160"/>
   <frame tileid="554" duration="160"/>
   <frame tileid="555" duration="160"/>
  </animation>
 </tile>
 <tile id="553" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,3 18,4 18,12 16,14 17,21 15,23 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="554" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,3 18,4 18,12 16,14 17,21 15,23 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="555" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,3 18,4 18,12 16,14 17,21 15,23 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="556" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,4 19,12 15,20 15,26 20,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="556" duration="160"/>
   <frame tileid="557" duration="160"/>
   <frame tileid="558" duration="160"/>
   <frame tileid="559" duration="160"/>
  </animation>
 </tile>
 <tile id="557" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,4 19,12 15,20 15,26 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="558" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,4 19,12 15,20 15,26 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="559" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,4 19,12 15,20 15,26 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="560" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,2 16,3 18,10 17,15 20,18 20,20 16,23 16,28 20,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="560" duration="160"/>
   <frame tileid="561" duration="160"/>
   <frame tileid="562" duration="160"/>
   <frame tileid="563" duration="160"/>
  </animation>
 </tile>
 <tile id="561" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,2 16,3 18,10 17,15 20,18 20,20 16,23 16,28 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="562" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,2 16,3 18,10 17,15 20,18 20,20 16,23 16,28 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="563" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,2 16,3 18,10 17,15 20,18 20,20 16,23 16,28 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="564" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,17 6,20 12,18 14,15 12,5 15,3 15,0 32,0 32,15 29,14 27,20 23,22 15,22 15,25 20,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="564" duration="160"/>
   <frame tileid="565" duration="160"/>
   <frame tileid="566" duration="160"/>
   <frame tileid="567" duration="160"/>
  </animation>
 </tile>
 <tile id="565" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,17 6,20 12,18 14,15 12,5 15,3 15,0 32,0 32,15 29,14 27,20 23,22 15,22 15,25 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="566" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,17 6,20 12,18 14,15 12,5 15,3 15,0 32,0 32,15 29,14 27,20 23,22 15,22 15,25 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="567" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,17 6,20 12,18 14,15 12,5 15,3 15,0 32,0 32,15 29,14 27,20 23,22 15,22 15,25 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="568" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 2,17 4,13 6,18 10,17 12,14 10,7 15,0 32,0 32,15 29,15 25,19 22,18 21,14 17,15 14,24 20,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="568" duration="160"/>
   <frame tileid="569" duration="160"/>
   <frame tileid="570" duration="160"/>
   <frame tileid="571" duration="160"/>
  </animation>
 </tile>
 <tile id="569" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 2,17 4,13 6,18 10,17 12,14 10,7 15,0 32,0 32,15 29,15 25,19 22,18 21,14 17,15 14,24 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="570" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 2,17 4,13 6,18 10,17 12,14 10,7 15,0 32,0 32,15 29,15 25,19 22,18 21,14 17,15 14,24 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="571" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 2,17 4,13 6,18 10,17 12,14 10,7 15,0 32,0 32,15 29,15 25,19 22,18 21,14 17,15 14,24 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="572" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,17 5,20 10,18 10,16 14,13 12,7 16,5 15,0 32,0 32,15 29,15 26,20 16,23 16,28 20,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="572" duration="160"/>
   <frame tileid="573" duration="160"/>
   <frame tileid="574" duration="160"/>
   <frame tileid="575" duration="160"/>
  </animation>
 </tile>
 <tile id="573" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,17 5,20 10,18 10,16 14,13 12,7 16,5 15,0 32,0 32,15 29,15 26,20 16,23 16,28 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="574" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,17 5,20 10,18 10,16 14,13 12,7 16,5 15,0 32,0 32,15 29,15 26,20 16,23 16,28 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="575" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,17 5,20 10,18 10,16 14,13 12,7 16,5 15,0 32,0 32,15 29,15 26,20 16,23 16,28 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="576" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 27,22 19,25 20,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="576" duration="160"/>
   <frame tileid="577" duration="160"/>
   <frame tileid="578" duration="160"/>
   <frame tileid="579" duration="160"/>
  </animation>
 </tile>
 <tile id="577" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 27,22 19,25 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="578" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 27,22 19,25 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="579" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 27,22 19,25 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="580" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 27,20 18,23 17,27 20,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="580" duration="160"/>
   <frame tileid="581" duration="160"/>
   <frame tileid="582" duration="160"/>
   <frame tileid="583" duration="160"/>
  </animation>
 </tile>
 <tile id="581" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 27,20 18,23 17,27 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="582" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 27,20 18,23 17,27 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="583" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 27,20 18,23 17,27 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="584" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 26,22 18,26 20,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="584" duration="160"/>
   <frame tileid="585" duration="160"/>
   <frame tileid="586" duration="160"/>
   <frame tileid="587" duration="160"/>
  </animation>
 </tile>
 <tile id="585" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 26,22 18,26 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="586" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 26,22 18,26 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="587" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,15 26,22 18,26 20,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="588" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 10,9 11,4 8,3 8,0 17,0 17,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="588" duration="160"/>
   <frame tileid="589" duration="160"/>
   <frame tileid="590" duration="160"/>
   <frame tileid="591" duration="160"/>
  </animation>
 </tile>
 <tile id="589" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 10,9 11,4 8,3 8,0 17,0 17,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="590" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 10,9 11,4 8,3 8,0 17,0 17,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="591" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 10,9 11,4 8,3 8,0 17,0 17,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="592" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 11,10 13,3 17,0 17,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="592" duration="160"/>
   <frame tileid="593" duration="160"/>
   <frame tileid="594" duration="160"/>
   <frame tileid="595" duration="160"/>
  </animation>
 </tile>
 <tile id="593" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 11,10 13,3 17,0 17,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="594" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 11,10 13,3 17,0 17,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="595" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 11,10 13,3 17,0 17,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="596" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 10,10 12,7 12,2 17,0 17,14 0,14"/>
   </object>
   <object id="2" x="23" y="18" width="3" height="2"/>
  </objectgroup>
  <animation>
   <frame tileid="596" duration="160"/>
   <frame tileid="597" duration="160"/>
   <frame tileid="598" duration="160"/>
   <frame tileid="599" duration="160"/>
  </animation>
 </tile>
 <tile id="597" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 10,10 12,7 12,2 17,0 17,14 0,14"/>
   </object>
   <object id="2" x="23" y="18" width="3" height="2"/>
  </objectgroup>
 </tile>
 <tile id="598" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 10,10 12,7 12,2 17,0 17,14 0,14"/>
   </object>
   <object id="2" x="23" y="18" width="3" height="2"/>
  </objectgroup>
 </tile>
 <tile id="599" type="water">
  <objectgroup draworder="index">
   <object id="1" x="15" y="18">
    <polygon points="0,12 10,10 12,7 12,2 17,0 17,14 0,14"/>
   </object>
   <object id="2" x="23" y="18" width="3" height="2"/>
  </objectgroup>
 </tile>
 <tile id="600" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,5 19,13 17,16 19,17 26,14 29,17 32,17 32,32 14,32 14,26 22,27 22,25 18,24 12,19 13,12 8,10 5,15 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="600" duration="160"/>
   <frame tileid="601" duration="160"/>
   <frame tileid="602" duration="160"/>
   <frame tileid="603" duration="160"/>
  </animation>
 </tile>
 <tile id="601" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,5 19,13 17,16 19,17 26,14 29,17 32,17 32,32 14,32 14,26 22,27 22,25 18,24 12,19 13,12 8,10 5,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="602" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,5 19,13 17,16 19,17 26,14 29,17 32,17 32,32 14,32 14,26 22,27 22,25 18,24 12,19 13,12 8,10 5,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="603" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 18,5 19,13 17,16 19,17 26,14 29,17 32,17 32,32 14,32 14,26 22,27 22,25 18,24 12,19 13,12 8,10 5,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="604" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,7 22,11 13,21 13,26 19,29 26,27 27,22 20,20 24,13 26,13 28,17 32,17 32,32 14,32 13,26 9,24 10,15 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="604" duration="160"/>
   <frame tileid="605" duration="160"/>
   <frame tileid="606" duration="160"/>
   <frame tileid="607" duration="160"/>
  </animation>
 </tile>
 <tile id="605" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,7 22,11 13,21 13,26 19,29 26,27 27,22 20,20 24,13 26,13 28,17 32,17 32,32 14,32 13,26 9,24 10,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="606" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,7 22,11 13,21 13,26 19,29 26,27 27,22 20,20 24,13 26,13 28,17 32,17 32,32 14,32 13,26 9,24 10,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="607" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 19,7 22,11 13,21 13,26 19,29 26,27 27,22 20,20 24,13 26,13 28,17 32,17 32,32 14,32 13,26 9,24 10,15 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="608" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,2 16,4 19,13 22,14 25,12 29,17 32,17 32,32 15,32 15,27 22,28 24,27 24,24 12,24 10,21 12,14 11,11 5,16 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="608" duration="160"/>
   <frame tileid="609" duration="160"/>
   <frame tileid="610" duration="160"/>
   <frame tileid="611" duration="160"/>
  </animation>
 </tile>
 <tile id="609" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,2 16,4 19,13 22,14 25,12 29,17 32,17 32,32 15,32 15,27 22,28 24,27 24,24 12,24 10,21 12,14 11,11 5,16 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="610" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,2 16,4 19,13 22,14 25,12 29,17 32,17 32,32 15,32 15,27 22,28 24,27 24,24 12,24 10,21 12,14 11,11 5,16 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="611" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,2 16,4 19,13 22,14 25,12 29,17 32,17 32,32 15,32 15,27 22,28 24,27 24,24 12,24 10,21 12,14 11,11 5,16 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="612" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,5 2,0 19,0 19,32 2,32 1,27 5,25 2,20"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="612" duration="160"/>
   <frame tileid="613" duration="160"/>
   <frame tileid="614" duration="160"/>
   <frame tileid="615" duration="160"/>
  </animation>
 </tile>
 <tile id="613" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,5 2,0 19,0 19,32 2,32 1,27 5,25 2,20"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="614" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,5 2,0 19,0 19,32 2,32 1,27 5,25 2,20"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="615" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,5 2,0 19,0 19,32 2,32 1,27 5,25 2,20"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="616" type="water">
  <objectgroup draworder="index">
   <object id="1" x="11" y="0">
    <polygon points="0,6 4,3 4,0 21,0 21,32 3,32 3,28 12,28 13,24 8,22 6,19 3,19 3,12"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="616" duration="160"/>
   <frame tileid="617" duration="160"/>
   <frame tileid="618" duration="160"/>
   <frame tileid="619" duration="160"/>
  </animation>
 </tile>
 <tile id="617" type="water">
  <objectgroup draworder="index">
   <object id="1" x="11" y="0">
    <polygon points="0,6 4,3 4,0 21,0 21,32 3,32 3,28 12,28 13,24 8,22 6,19 3,19 3,12"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="618" type="water">
  <objectgroup draworder="index">
   <object id="1" x="11" y="0">
    <polygon points="0,6 4,3 4,0 21,0 21,32 3,32 3,28 12,28 13,24 8,22 6,19 3,19 3,12"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="619" type="water">
  <objectgroup draworder="index">
   <object id="1" x="11" y="0">
    <polygon points="0,6 4,3 4,0 21,0 21,32 3,32 3,28 12,28 13,24 8,22 6,19 3,19 3,12"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="620" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,16 2,13 2,0 19,0 19,32 2,32 2,27 8,26 4,25 0,21"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="620" duration="160"/>
   <frame tileid="621" duration="160"/>
   <frame tileid="622" duration="160"/>
   <frame tileid="623" duration="160"/>
  </animation>
 </tile>
 <tile id="621" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,16 2,13 2,0 19,0 19,32 2,32 2,27 8,26 4,25 0,21"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="622" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,16 2,13 2,0 19,0 19,32 2,32 2,27 8,26 4,25 0,21"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="623" type="water">
  <objectgroup draworder="index">
   <object id="1" x="13" y="0">
    <polygon points="0,16 2,13 2,0 19,0 19,32 2,32 2,27 8,26 4,25 0,21"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="624" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 14,30 8,26 7,19 2,18 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="624" duration="160"/>
   <frame tileid="625" duration="160"/>
   <frame tileid="626" duration="160"/>
   <frame tileid="627" duration="160"/>
  </animation>
 </tile>
 <tile id="625" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 14,30 8,26 7,19 2,18 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="626" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 14,30 8,26 7,19 2,18 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="627" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 14,30 8,26 7,19 2,18 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="628" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 13,29 7,26 5,19 3,19 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="628" duration="160"/>
   <frame tileid="629" duration="160"/>
   <frame tileid="630" duration="160"/>
   <frame tileid="631" duration="160"/>
  </animation>
 </tile>
 <tile id="629" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 13,29 7,26 5,19 3,19 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="630" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 13,29 7,26 5,19 3,19 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="631" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 13,29 7,26 5,19 3,19 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="632" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 14,30 7,24 7,20 2,18 0,15"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="632" duration="160"/>
   <frame tileid="633" duration="160"/>
   <frame tileid="634" duration="160"/>
   <frame tileid="635" duration="160"/>
  </animation>
 </tile>
 <tile id="633" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 14,30 7,24 7,20 2,18 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="634" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 14,30 7,24 7,20 2,18 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="635" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 14,32 14,30 7,24 7,20 2,18 0,15"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="636" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,2 4,2 5,4 9,4 14,0 28,0 29,2 32,2 32,17 0,17"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="636" duration="160"/>
   <frame tileid="637" duration="160"/>
   <frame tileid="638" duration="160"/>
   <frame tileid="639" duration="160"/>
  </animation>
 </tile>
 <tile id="637" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,2 4,2 5,4 9,4 14,0 28,0 29,2 32,2 32,17 0,17"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="638" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,2 4,2 5,4 9,4 14,0 28,0 29,2 32,2 32,17 0,17"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="639" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="15">
    <polygon points="0,2 4,2 5,4 9,4 14,0 28,0 29,2 32,2 32,17 0,17"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="640" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="13">
    <polygon points="0,4 3,2 9,4 14,0 16,0 17,4 21,4 24,1 32,4 32,19 0,19"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="640" duration="160"/>
   <frame tileid="641" duration="160"/>
   <frame tileid="642" duration="160"/>
   <frame tileid="643" duration="160"/>
  </animation>
 </tile>
 <tile id="641" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="13">
    <polygon points="0,4 3,2 9,4 14,0 16,0 17,4 21,4 24,1 32,4 32,19 0,19"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="642" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="13">
    <polygon points="0,4 3,2 9,4 14,0 16,0 17,4 21,4 24,1 32,4 32,19 0,19"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="643" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="13">
    <polygon points="0,4 3,2 9,4 14,0 16,0 17,4 21,4 24,1 32,4 32,19 0,19"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="644" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14">
    <polygon points="0,3 3,2 7,5 13,0 27,0 29,3 32,3 32,18 0,18"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="644" duration="160"/>
   <frame tileid="645" duration="160"/>
   <frame tileid="646" duration="160"/>
   <frame tileid="647" duration="160"/>
  </animation>
 </tile>
 <tile id="645" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14">
    <polygon points="0,3 3,2 7,5 13,0 27,0 29,3 32,3 32,18 0,18"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="646" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14">
    <polygon points="0,3 3,2 7,5 13,0 27,0 29,3 32,3 32,18 0,18"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="647" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="14">
    <polygon points="0,3 3,2 7,5 13,0 27,0 29,3 32,3 32,18 0,18"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="648" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 21,5 25,7 28,14 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="648" duration="160"/>
   <frame tileid="649" duration="160"/>
   <frame tileid="650" duration="160"/>
   <frame tileid="651" duration="160"/>
  </animation>
 </tile>
 <tile id="649" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 21,5 25,7 28,14 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="650" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 21,5 25,7 28,14 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="651" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 21,5 25,7 28,14 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="652" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 21,5 28,10 29,15 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="652" duration="160"/>
   <frame tileid="653" duration="160"/>
   <frame tileid="654" duration="160"/>
   <frame tileid="655" duration="160"/>
  </animation>
 </tile>
 <tile id="653" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 21,5 28,10 29,15 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="654" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 21,5 28,10 29,15 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="655" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 21,5 28,10 29,15 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="656" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,5 26,7 30,16 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="656" duration="160"/>
   <frame tileid="657" duration="160"/>
   <frame tileid="658" duration="160"/>
   <frame tileid="659" duration="160"/>
  </animation>
 </tile>
 <tile id="657" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,5 26,7 30,16 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="658" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,5 26,7 30,16 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="659" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 20,0 20,5 26,7 30,16 32,17 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="660" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,11 9,11 10,5 14,2 14,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="660" duration="160"/>
   <frame tileid="661" duration="160"/>
   <frame tileid="662" duration="160"/>
   <frame tileid="663" duration="160"/>
  </animation>
 </tile>
 <tile id="661" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,11 9,11 10,5 14,2 14,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="662" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,11 9,11 10,5 14,2 14,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="663" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 4,11 9,11 10,5 14,2 14,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="664" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 3,9 7,9 9,5 14,2 14,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="664" duration="160"/>
   <frame tileid="665" duration="160"/>
   <frame tileid="666" duration="160"/>
   <frame tileid="667" duration="160"/>
  </animation>
 </tile>
 <tile id="665" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 3,9 7,9 9,5 14,2 14,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="666" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 3,9 7,9 9,5 14,2 14,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="667" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 3,9 7,9 9,5 14,2 14,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="668" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 3,9 8,10 10,5 13,4 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="668" duration="160"/>
   <frame tileid="669" duration="160"/>
   <frame tileid="670" duration="160"/>
   <frame tileid="671" duration="160"/>
  </animation>
 </tile>
 <tile id="669" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 3,9 8,10 10,5 13,4 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="670" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 3,9 8,10 10,5 13,4 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="671" type="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,17 3,9 8,10 10,5 13,4 15,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="672" type="water">
  <animation>
   <frame tileid="672" duration="160"/>
   <frame tileid="673" duration="160"/>
   <frame tileid="674" duration="160"/>
   <frame tileid="675" duration="160"/>
  </animation>
 </tile>
 <tile id="673" type="water"/>
 <tile id="674" type="water"/>
 <tile id="675" type="water"/>
 <tile id="676" type="water">
  <animation>
   <frame tileid="676" duration="160"/>
   <frame tileid="677" duration="160"/>
   <frame tileid="678" duration="160"/>
   <frame tileid="679" duration="160"/>
  </animation>
 </tile>
 <tile id="677" type="water"/>
 <tile id="678" type="water"/>
 <tile id="679" type="water"/>
 <tile id="680" type="water">
  <animation>
   <frame tileid="680" duration="160"/>
   <frame tileid="681" duration="160"/>
   <frame tileid="682" duration="160"/>
   <frame tileid="683" duration="160"/>
  </animation>
 </tile>
 <tile id="681" type="water"/>
 <tile id="682" type="water"/>
 <tile id="683" type="water"/>
 <tile id="684" type="water">
  <animation>
   <frame tileid="684" duration="160"/>
   <frame tileid="685" duration="160"/>
   <frame tileid="686" duration="160"/>
   <frame tileid="687" duration="160"/>
  </animation>
 </tile>
 <tile id="685" type="water"/>
 <tile id="686" type="water"/>
 <tile id="687" type="water"/>
 <tile id="688" type="water">
  <animation>
   <frame tileid="688" duration="160"/>
   <frame tileid="689" duration="160"/>
   <frame tileid="690" duration="160"/>
   <frame tileid="691" duration="160"/>
  </animation>
 </tile>
 <tile id="689" type="water"/>
 <tile id="690" type="water"/>
 <tile id="691" type="water"/>
 <tile id="692" type="water">
  <animation>
   <frame tileid="692" duration="160"/>
   <frame tileid="693" duration="160"/>
   <frame tileid="694" duration="160"/>
   <frame tileid="695" duration="160"/>
  </animation>
 </tile>
 <tile id="693" type="water"/>
 <tile id="694" type="water"/>
 <tile id="695" type="water"/>
 <tile id="696" type="water">
  <animation>
   <frame tileid="696" duration="160"/>
   <frame tileid="697" duration="160"/>
   <frame tileid="698" duration="160"/>
   <frame tileid="699" duration="160"/>
  </animation>
 </tile>
 <tile id="697" type="water"/>
 <tile id="698" type="water"/>
 <tile id="699" type="water"/>
 <tile id="700" type="water">
  <animation>
   <frame tileid="700" duration="160"/>
   <frame tileid="701" duration="160"/>
   <frame tileid="702" duration="160"/>
   <frame tileid="703" duration="160"/>
  </animation>
 </tile>
 <tile id="701" type="water"/>
 <tile id="702" type="water"/>
 <tile id="703" type="water"/>
 <tile id="720" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="720" duration="160"/>
   <frame tileid="721" duration="160"/>
   <frame tileid="722" duration="160"/>
   <frame tileid="723" duration="160"/>
  </animation>
 </tile>
 <tile id="721" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="722" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="723" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="724" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="724" duration="160"/>
   <frame tileid="725" duration="160"/>
   <frame tileid="726" duration="160"/>
   <frame tileid="727" duration="160"/>
  </animation>
 </tile>
 <tile id="725" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="726" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="727" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="728" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="728" duration="160"/>
   <frame tileid="729" duration="160"/>
   <frame tileid="730" duration="160"/>
   <frame tileid="731" duration="160"/>
  </animation>
 </tile>
 <tile id="729" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="730" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="731" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="732" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="732" duration="160"/>
   <frame tileid="733" duration="160"/>
   <frame tileid="734" duration="160"/>
   <frame tileid="735" duration="160"/>
  </animation>
 </tile>
 <tile id="733" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="734" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="735" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="736" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="736" duration="160"/>
   <frame tileid="737" duration="160"/>
   <frame tileid="738" duration="160"/>
   <frame tileid="739" duration="160"/>
  </animation>
 </tile>
 <tile id="737" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="738" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="739" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="740" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="740" duration="160"/>
   <frame tileid="741" duration="160"/>
   <frame tileid="742" duration="160"/>
   <frame tileid="743" duration="160"/>
  </animation>
 </tile>
 <tile id="741" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="742" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="743" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0">
    <polygon points="0,0 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="744" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="744" duration="160"/>
   <frame tileid="745" duration="160"/>
   <frame tileid="746" duration="160"/>
   <frame tileid="747" duration="160"/>
  </animation>
 </tile>
 <tile id="745" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="746" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="747" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="748" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="748" duration="160"/>
   <frame tileid="749" duration="160"/>
   <frame tileid="750" duration="160"/>
   <frame tileid="751" duration="160"/>
  </animation>
 </tile>
 <tile id="749" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="750" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="751" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="752" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="752" duration="160"/>
   <frame tileid="753" duration="160"/>
   <frame tileid="754" duration="160"/>
   <frame tileid="755" duration="160"/>
  </animation>
 </tile>
 <tile id="753" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="754" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="755" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="16"/>
  </objectgroup>
 </tile>
 <tile id="756" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="756" duration="160"/>
   <frame tileid="757" duration="160"/>
   <frame tileid="758" duration="160"/>
   <frame tileid="759" duration="160"/>
  </animation>
 </tile>
 <tile id="757" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="758" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="759" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="760" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="760" duration="160"/>
   <frame tileid="761" duration="160"/>
   <frame tileid="762" duration="160"/>
   <frame tileid="763" duration="160"/>
  </animation>
 </tile>
 <tile id="761" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="762" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="763" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="764" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="764" duration="160"/>
   <frame tileid="765" duration="160"/>
   <frame tileid="766" duration="160"/>
   <frame tileid="767" duration="160"/>
  </animation>
 </tile>
 <tile id="765" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="766" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="767" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18">
    <polygon points="0,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="768" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="768" duration="160"/>
   <frame tileid="769" duration="160"/>
   <frame tileid="770" duration="160"/>
   <frame tileid="771" duration="160"/>
  </animation>
 </tile>
 <tile id="769" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="770" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="771" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="772" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="772" duration="160"/>
   <frame tileid="773" duration="160"/>
   <frame tileid="774" duration="160"/>
   <frame tileid="775" duration="160"/>
  </animation>
 </tile>
 <tile id="773" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="774" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="775" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="776" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="776" duration="160"/>
   <frame tileid="777" duration="160"/>
   <frame tileid="778" duration="160"/>
   <frame tileid="779" duration="160"/>
  </animation>
 </tile>
 <tile id="777" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="778" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="779" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="780" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="780" duration="160"/>
   <frame tileid="781" duration="160"/>
   <frame tileid="782" duration="160"/>
   <frame tileid="783" duration="160"/>
  </animation>
 </tile>
 <tile id="781" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="782" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="783" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="784" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="784" duration="160"/>
   <frame tileid="785" duration="160"/>
   <frame tileid="786" duration="160"/>
   <frame tileid="787" duration="160"/>
  </animation>
 </tile>
 <tile id="785" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="786" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="787" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="788" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
  <animation>
   <frame tileid="788" duration="160"/>
   <frame tileid="789" duration="160"/>
   <frame tileid="790" duration="160"/>
   <frame tileid="791" duration="160"/>
  </animation>
 </tile>
 <tile id="789" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="790" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="791" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="16" height="14"/>
   <object id="2" x="16" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="792" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="792" duration="160"/>
   <frame tileid="793" duration="160"/>
   <frame tileid="794" duration="160"/>
   <frame tileid="795" duration="160"/>
  </animation>
 </tile>
 <tile id="793" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="794" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="795" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="796" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="796" duration="160"/>
   <frame tileid="797" duration="160"/>
   <frame tileid="798" duration="160"/>
   <frame tileid="799" duration="160"/>
  </animation>
 </tile>
 <tile id="797" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="798" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="799" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="800" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="800" duration="160"/>
   <frame tileid="801" duration="160"/>
   <frame tileid="802" duration="160"/>
   <frame tileid="803" duration="160"/>
  </animation>
 </tile>
 <tile id="801" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="802" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="803" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,16 16,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="804" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="804" duration="160"/>
   <frame tileid="805" duration="160"/>
   <frame tileid="806" duration="160"/>
   <frame tileid="807" duration="160"/>
  </animation>
 </tile>
 <tile id="805" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="806" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="807" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="808" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="808" duration="160"/>
   <frame tileid="809" duration="160"/>
   <frame tileid="810" duration="160"/>
   <frame tileid="811" duration="160"/>
  </animation>
 </tile>
 <tile id="809" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="810" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="811" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="812" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="812" duration="160"/>
   <frame tileid="813" duration="160"/>
   <frame tileid="814" duration="160"/>
   <frame tileid="815" duration="160"/>
  </animation>
 </tile>
 <tile id="813" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="814" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="815" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="18" y="18">
    <polygon points="0,13 14,0 14,14 0,14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="816" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="816" duration="160"/>
   <frame tileid="817" duration="160"/>
   <frame tileid="818" duration="160"/>
   <frame tileid="819" duration="160"/>
  </animation>
 </tile>
 <tile id="817" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="818" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="819" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="820" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="820" duration="160"/>
   <frame tileid="821" duration="160"/>
   <frame tileid="822" duration="160"/>
   <frame tileid="823" duration="160"/>
  </animation>
 </tile>
 <tile id="821" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="822" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="823" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="824" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="824" duration="160"/>
   <frame tileid="825" duration="160"/>
   <frame tileid="826" duration="160"/>
   <frame tileid="827" duration="160"/>
  </animation>
 </tile>
 <tile id="825" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="826" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="827" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
   <object id="2" x="16" y="18" width="16" height="14"/>
  </objectgroup>
 </tile>
 <tile id="828" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="828" duration="160"/>
   <frame tileid="829" duration="160"/>
   <frame tileid="830" duration="160"/>
   <frame tileid="831" duration="160"/>
  </animation>
 </tile>
 <tile id="829" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="830" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="831" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="832" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="832" duration="160"/>
   <frame tileid="833" duration="160"/>
   <frame tileid="834" duration="160"/>
   <frame tileid="835" duration="160"/>
  </animation>
 </tile>
 <tile id="833" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="834" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="835" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="836" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
  <animation>
   <frame tileid="836" duration="160"/>
   <frame tileid="837" duration="160"/>
   <frame tileid="838" duration="160"/>
   <frame tileid="839" duration="160"/>
  </animation>
 </tile>
 <tile id="837" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="838" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="839" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="16" y="0" width="16" height="32"/>
  </objectgroup>
 </tile>
 <tile id="840" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="840" duration="160"/>
   <frame tileid="841" duration="160"/>
   <frame tileid="842" duration="160"/>
   <frame tileid="843" duration="160"/>
  </animation>
 </tile>
 <tile id="841" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="842" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="843" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="844" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="844" duration="160"/>
   <frame tileid="845" duration="160"/>
   <frame tileid="846" duration="160"/>
   <frame tileid="847" duration="160"/>
  </animation>
 </tile>
 <tile id="845" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="846" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="847" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="848" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="848" duration="160"/>
   <frame tileid="849" duration="160"/>
   <frame tileid="850" duration="160"/>
   <frame tileid="851" duration="160"/>
  </animation>
 </tile>
 <tile id="849" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="850" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="851" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 16,32 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="852" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="852" duration="160"/>
   <frame tileid="853" duration="160"/>
   <frame tileid="854" duration="160"/>
   <frame tileid="855" duration="160"/>
  </animation>
 </tile>
 <tile id="853" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="854" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="855" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="856" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="856" duration="160"/>
   <frame tileid="857" duration="160"/>
   <frame tileid="858" duration="160"/>
   <frame tileid="859" duration="160"/>
  </animation>
 </tile>
 <tile id="857" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="858" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="859" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="860" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
  <animation>
   <frame tileid="860" duration="160"/>
   <frame tileid="861" duration="160"/>
   <frame tileid="862" duration="160"/>
   <frame tileid="863" duration="160"/>
  </animation>
 </tile>
 <tile id="861" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="862" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="863" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="18" width="32" height="14"/>
  </objectgroup>
 </tile>
 <tile id="864" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="864" duration="160"/>
   <frame tileid="865" duration="160"/>
   <frame tileid="866" duration="160"/>
   <frame tileid="867" duration="160"/>
  </animation>
 </tile>
 <tile id="865" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="866" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="867" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="868" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="868" duration="160"/>
   <frame tileid="869" duration="160"/>
   <frame tileid="870" duration="160"/>
   <frame tileid="871" duration="160"/>
  </animation>
 </tile>
 <tile id="869" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="870" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="871" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="872" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="872" duration="160"/>
   <frame tileid="873" duration="160"/>
   <frame tileid="874" duration="160"/>
   <frame tileid="875" duration="160"/>
  </animation>
 </tile>
 <tile id="873" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="874" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="875" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,0 16,3 32,18 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="876" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="876" duration="160"/>
   <frame tileid="877" duration="160"/>
   <frame tileid="878" duration="160"/>
   <frame tileid="879" duration="160"/>
  </animation>
 </tile>
 <tile id="877" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="878" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="879" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="880" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="880" duration="160"/>
   <frame tileid="881" duration="160"/>
   <frame tileid="882" duration="160"/>
   <frame tileid="883" duration="160"/>
  </animation>
 </tile>
 <tile id="881" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="882" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="883" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="884" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="884" duration="160"/>
   <frame tileid="885" duration="160"/>
   <frame tileid="886" duration="160"/>
   <frame tileid="887" duration="160"/>
  </animation>
 </tile>
 <tile id="885" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="886" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="887" type="fire">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,18 16,3 16,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="888" type="fire">
  <animation>
   <frame tileid="888" duration="160"/>
   <frame tileid="889" duration="160"/>
   <frame tileid="890" duration="160"/>
   <frame tileid="891" duration="160"/>
  </animation>
 </tile>
 <tile id="889" type="fire"/>
 <tile id="890" type="fire"/>
 <tile id="891" type="fire"/>
 <tile id="892" type="fire">
  <animation>
   <frame tileid="892" duration="160"/>
   <frame tileid="893" duration="160"/>
   <frame tileid="894" duration="160"/>
   <frame tileid="895" duration="160"/>
  </animation>
 </tile>
 <tile id="893" type="fire"/>
 <tile id="894" type="fire"/>
 <tile id="895" type="fire"/>
 <tile id="896" type="fire">
  <animation>
   <frame tileid="896" duration="160"/>
   <frame tileid="897" duration="160"/>
   <frame tileid="898" duration="160"/>
   <frame tileid="899" duration="160"/>
  </animation>
 </tile>
 <tile id="897" type="fire"/>
 <tile id="898" type="fire"/>
 <tile id="899" type="fire"/>
 <tile id="900" type="fire">
  <animation>
   <frame tileid="900" duration="160"/>
   <frame tileid="901" duration="160"/>
   <frame tileid="902" duration="160"/>
   <frame tileid="903" duration="160"/>
  </animation>
 </tile>
 <tile id="901" type="fire"/>
 <tile id="902" type="fire"/>
 <tile id="903" type="fire"/>
 <tile id="904" type="fire">
  <animation>
   <frame tileid="904" duration="160"/>
   <frame tileid="905" duration="160"/>
   <frame tileid="906" duration="160"/>
   <frame tileid="907" duration="160"/>
  </animation>
 </tile>
 <tile id="905" type="fire"/>
 <tile id="906" type="fire"/>
 <tile id="907" type="fire"/>
 <tile id="908" type="fire">
  <animation>
   <frame tileid="908" duration="160"/>
   <frame tileid="909" duration="160"/>
   <frame tileid="910" duration="160"/>
   <frame tileid="911" duration="160"/>
  </animation>
 </tile>
 <tile id="909" type="fire"/>
 <tile id="910" type="fire"/>
 <tile id="911" type="fire"/>
 <tile id="912" type="fire">
  <animation>
   <frame tileid="912" duration="160"/>
   <frame tileid="913" duration="160"/>
   <frame tileid="914" duration="160"/>
   <frame tileid="915" duration="160"/>
  </animation>
 </tile>
 <tile id="913" type="fire"/>
 <tile id="914" type="fire"/>
 <tile id="915" type="fire"/>
 <tile id="916" type="fire">
  <animation>
   <frame tileid="916" duration="160"/>
   <frame tileid="917" duration="160"/>
   <frame tileid="918" duration="160"/>
   <frame tileid="919" duration="160"/>
  </animation>
 </tile>
 <tile id="917" type="fire"/>
 <tile id="918" type="fire"/>
 <tile id="919" type="fire"/>
 <tile id="936" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 23,0 22,14 17,14 15,19 11,19 11,16 9,16 5,19 4,23 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="937" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 23,0 23,11 21,16 20,14 17,15 15,20 11,20 10,17 5,21 5,23 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="938" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 23,0 23,11 21,16 20,14 17,15 15,20 11,20 11,17 8,17 4,23 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="939" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="9" y="0">
    <polygon points="0,0 23,0 23,23 18,21 18,24 16,24 11,21 11,17 4,17 4,15 2,15 2,11 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="940" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="9" y="0">
    <polygon points="0,0 23,0 23,23 20,21 16,23 15,21 11,20 10,16 5,18 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="941" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="9" y="0">
    <polygon points="0,0 23,0 23,23 18,22 18,25 16,25 11,21 10,17 5,18 0,11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="942" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,23 27,24 27,28 25,29 21,29 20,24 17,24 16,27 14,27 10,20 6,21 5,24 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="943" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,23 27,24 27,28 20,26 20,23 16,24 16,27 14,28 11,27 10,23 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="944" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,23 28,24 27,28 24,30 21,30 20,26 12,28 10,22 5,22 4,25 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="945" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8">
    <polygon points="0,0 4,3 5,1 11,2 11,5 20,11 23,24 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="946" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8">
    <polygon points="0,0 3,0 4,2 5,0 10,1 13,8 17,8 17,10 20,11 23,24 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="947" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="8">
    <polygon points="0,0 4,3 5,1 11,2 11,5 20,11 23,24 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="948" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="23" height="32"/>
  </objectgroup>
 </tile>
 <tile id="949" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 23,0 22,19 20,23 23,27 23,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="950" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="23" height="32"/>
  </objectgroup>
 </tile>
 <tile id="951" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 9,8 9,0 32,0 32,23 27,24 27,28 23,30 23,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="952" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 4,7 5,4 8,5 8,0 32,0 32,23 27,24 27,28 23,29 23,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="953" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,8 8,7 8,0 32,0 32,23 28,24 27,29 23,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="954" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,24 27,27 27,31 25,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="955" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,24 27,27 27,31 25,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="956" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,24 27,27 27,31 25,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="957" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="9" y="7">
    <polygon points="0,23 1,12 2,15 5,14 7,8 11,6 12,9 14,5 18,4 18,1 23,0 23,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="958" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="9" y="7">
    <polygon points="0,23 1,12 2,15 5,15 5,11 7,11 7,9 14,9 15,6 18,5 18,1 23,0 23,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="959" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="9" y="7">
    <polygon points="0,23 1,12 2,15 4,15 5,11 7,11 10,5 12,8 14,4 18,4 18,1 23,0 23,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="960" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 23,0 23,7 32,7 32,32 9,32 10,29 7,25 7,20 5,21 5,24 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="961" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 23,0 23,9 27,9 27,6 32,7 32,32 9,32 10,25 7,25 6,23 5,25 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="962" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 23,0 23,6 27,7 28,5 29,7 32,7 32,32 9,32 10,28 7,25 7,21 3,25 0,24"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="963" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="9" y="0" width="23" height="32"/>
  </objectgroup>
 </tile>
 <tile id="964" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="8" y="0">
    <polygon points="0,0 24,0 24,32 1,32 2,15 0,12"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="965" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="9" y="0" width="23" height="32"/>
  </objectgroup>
 </tile>
 <tile id="966" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 9,32 9,29 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="967" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 9,32 7,28 4,29 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="968" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,32 9,32 9,29 0,25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="969" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6">
    <polygon points="0,2 9,0 11,0 11,3 16,2 16,0 20,0 20,3 27,2 27,0 32,1 32,26 0,26"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="970" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4">
    <polygon points="0,3 5,3 5,1 10,0 11,3 20,3 20,6 27,5 27,2 32,3 32,28 0,28"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="971" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="4">
    <polygon points="0,4 5,4 5,2 7,3 10,1 12,4 16,2 16,0 20,0 20,3 27,4 27,1 32,3 32,28 0,28"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="972" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 23,0 23,3 26,5 28,3 32,6 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="973" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 23,0 23,5 27,6 27,4 29,4 32,6 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="974" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 23,0 23,3 26,5 28,3 32,6 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="975" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 4,6 8,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="976" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 6,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="977" type="obstacle">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,7 2,7 7,0 32,0 32,32 0,32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="978" type="obstacle"/>
 <tile id="979" type="obstacle"/>
 <tile id="980" type="obstacle"/>
 <tile id="981" type="obstacle"/>
 <tile id="982" type="obstacle"/>
 <tile id="983" type="obstacle"/>
 <tile id="984" type="obstacle"/>
 <tile id="985" type="obstacle"/>
 <tile id="1128" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="4" y="6" width="28" height="26"/>
  </objectgroup>
 </tile>
 <tile id="1129" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="32" height="26"/>
  </objectgroup>
 </tile>
 <tile id="1130" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="28" height="26"/>
  </objectgroup>
 </tile>
 <tile id="1131" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="28" height="23"/>
  </objectgroup>
 </tile>
 <tile id="1132" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="32" height="23"/>
  </objectgroup>
 </tile>
 <tile id="1133" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="28" height="23"/>
  </objectgroup>
 </tile>
 <tile id="1134" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="6" y="6" width="26" height="26"/>
  </objectgroup>
 </tile>
 <tile id="1135" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="6" width="26" height="26"/>
  </objectgroup>
 </tile>
 <tile id="1136" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="26" height="32"/>
  </objectgroup>
 </tile>
 <tile id="1137" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="26" height="32"/>
  </objectgroup>
 </tile>
 <tile id="1138" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="6" y="0" width="26" height="27"/>
  </objectgroup>
 </tile>
 <tile id="1139" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="26" height="27"/>
  </objectgroup>
 </tile>
 <tile id="1176" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32"/>
  </objectgroup>
 </tile>
 <tile id="1177" type="ground"/>
 <tile id="1178" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32"/>
  </objectgroup>
 </tile>
 <tile id="1179" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="20" height="32"/>
  </objectgroup>
 </tile>
 <tile id="1180" type="ground">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="20" height="32"/>
  </objectgroup>
 </tile>
 <wangsets>
  <wangset name="sand" type="corner" tile="0">
   <wangcolor name="sand" color="#d8b470" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="ripples" type="corner" tile="66">
   <wangcolor name="ripples" color="#e4c484" tile="66" probability="1"/>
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
  <wangset name="cracked clay" type="corner" tile="138">
   <wangcolor name="cracked clay" color="#d0986c" tile="138" probability="1"/>
   <wangtile tileid="96" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="97" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="100" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="102" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="103" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="105" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="108" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="109" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="112" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="113" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="114" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="115" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="116" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="117" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="118" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="119" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="121" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="122" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="128" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="129" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="130" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="133" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="136" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="140" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="145" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="paving" type="corner" tile="210">
   <wangcolor name="paving" color="#ecd494" tile="210" probability="1"/>
   <wangtile tileid="168" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="169" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="170" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="171" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="172" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="173" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="174" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="175" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="176" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="177" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="178" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="179" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="181" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="182" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="183" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="184" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="185" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="186" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="187" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="188" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="189" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="190" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="191" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="192" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="193" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="194" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="195" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="196" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="198" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="199" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="200" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="201" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="202" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="203" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="204" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="205" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="206" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="208" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="209" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="210" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="211" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="212" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="213" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="214" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="215" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="oasis grass" type="corner" tile="258">
   <wangcolor name="oasis grass" color="#7cb450" tile="258" probability="1"/>
   <wangtile tileid="216" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="217" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="218" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="219" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="220" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="221" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="222" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="223" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="224" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="225" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="226" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="227" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="228" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="229" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="230" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="231" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="232" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="233" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="234" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="235" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="236" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="237" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="238" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="239" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="240" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="241" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="242" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="243" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="244" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="245" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="246" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="247" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="248" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="249" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="250" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="251" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="252" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="253" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="254" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="257" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="258" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="259" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="260" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="261" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="262" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="263" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="265" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="456">
   <wangcolor name="water" color="#54b4d8" tile="456" probability="1"/>
   <wangtile tileid="288" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="292" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="296" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="300" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="304" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="308" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="312" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="316" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="320" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="324" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="328" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="332" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="336" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="340" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="344" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="348" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="352" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="356" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="360" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="364" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="368" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="372" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="376" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="380" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="384" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="388" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="392" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="396" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="400" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="404" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="408" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="412" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="416" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="420" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="424" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="428" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="432" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="436" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="440" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="444" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="448" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="452" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="456" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="460" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="464" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="468" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="472" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="476" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="480" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="484" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="deep water" type="corner" tile="672">
   <wangcolor name="deep water" color="#2468a8" tile="672" probability="1"/>
   <wangtile tileid="504" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="508" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="512" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="516" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="520" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="524" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="528" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="532" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="536" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="540" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="544" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="548" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="552" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="556" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="560" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="564" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="568" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="572" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="576" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="580" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="584" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="588" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="592" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="596" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="600" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="604" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="608" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="612" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="616" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="620" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="624" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="628" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="632" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="636" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="640" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="644" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="648" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="652" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="656" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="660" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="664" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="668" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="672" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="676" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="680" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="684" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="688" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="692" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="696" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="700" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="burning tar" type="corner" tile="888">
   <wangcolor name="burning tar" color="#f47c20" tile="888" probability="1"/>
   <wangtile tileid="720" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="724" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="728" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="732" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="736" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="740" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="744" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="748" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="752" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="756" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="760" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="764" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="768" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="772" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="776" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="780" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="784" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="788" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="792" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="796" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="800" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="804" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="808" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="812" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="816" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="820" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="824" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="828" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="832" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="836" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="840" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="844" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="848" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="852" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="856" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="860" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="864" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="868" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="872" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="876" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="880" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="884" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="888" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="892" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="896" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="900" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="904" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="908" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="912" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="916" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="mesa face" type="corner" tile="978">
   <wangcolor name="mesa face" color="#bc5c3c" tile="978" probability="1"/>
   <wangtile tileid="936" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="937" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="938" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="939" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="940" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="941" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="942" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="943" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="944" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="945" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="946" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="947" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="948" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="949" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="950" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="951" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="952" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="953" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="954" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="955" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="956" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="957" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="958" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="959" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="960" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="961" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="962" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="963" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="964" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="965" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="966" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="967" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="968" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="969" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="970" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="971" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="972" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="973" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="974" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="975" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="976" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="977" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="978" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="979" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="980" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="981" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="982" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="983" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="984" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="985" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="mesa top" type="corner" tile="1050">
   <wangcolor name="mesa top" color="#e08850" tile="1050" probability="1"/>
   <wangtile tileid="1008" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1009" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1010" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1011" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1012" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1013" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1014" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1015" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1016" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1017" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1018" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1019" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1020" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1021" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1022" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1023" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1024" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1025" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1026" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1027" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1028" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1029" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1030" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1031" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1032" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1033" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1034" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1035" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1036" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1037" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1038" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1039" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1040" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1041" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1042" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1043" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1044" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1045" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1046" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1047" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1048" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1049" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1050" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1051" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1052" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1053" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1054" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1055" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1056" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1057" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="inlay" type="corner" tile="1100">
   <wangcolor name="inlay" color="#787078" tile="1100" probability="1"/>
   <wangtile tileid="1080" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1081" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1082" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1083" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1084" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1085" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1086" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1087" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1088" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1089" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1090" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1091" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1092" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1093" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1094" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1095" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1096" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1097" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1098" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1099" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1100" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1101" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1102" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1103" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1104" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
