<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="tiles" tilewidth="80" tileheight="80" spacing="2" margin="0" tilecount="8" columns="4" objectalignment="bottomleft" tilerendersize="tile" fillmode="stretch">
 <tileoffset x="0" y="1"/>
 <image source="sheet.png" trans="ff00ff" width="326" height="164"/>
 <tile id="1" type="water"/>
 <tile id="2" class="water">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 80,0 60,30.5 0,40"/></object>
   <object id="2" x="50" y="50" width="20" height="10" rotation="45"><ellipse/></object>
   <object id="3" x="5" y="60" width="10" height="10" visible="1"/>
   <object id="4" x="30" y="60" template="tree.tx" width="4" height="4" rotation="0"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="fire"/>
   <property name="source" type="file" value="embers.ogg"/>
  </properties>
  <animation>
   <frame tileid="3" duration="100"/>
   <frame tileid="4" duration="150"/>
  </animation>
 </tile>
 <tile id="4" probability="0.5">
  <properties>
   <property name="cheers" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="nature" type="class" propertytype="soil">
    <properties><property name="terrain" type="int" propertytype="land" value="1"/></properties>
   </property>
  </properties>
 </tile>
 <tile id="6" x="0" y="0" width="24" height="20"><image source="tall.png" width="24" height="40"/></tile>
 <wangsets>
  <wangset name="shore" type="corner" tile="1"><wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/></wangset>
 </wangsets>
</tileset>
