<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="stone" tilewidth="16" tileheight="16" tilecount="208" columns="16">
 <image source="../art/tiles/stone.png" width="256" height="208"/>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="140"/>
   <frame tileid="13" duration="140"/>
   <frame tileid="14" duration="140"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="1800"/>
   <frame tileid="26" duration="160"/>
   <frame tileid="25" duration="500"/>
   <frame tileid="26" duration="1400"/>
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="600"/>
   <frame tileid="28" duration="600"/>
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="29" duration="260"/>
   <frame tileid="30" duration="260"/>
  </animation>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Wall tops" type="mixed" tile="64">
   <wangcolor name="Wall tops" color="#8c80a4" tile="-1" probability="1"/>
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="69" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="70" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="71" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="73" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="75" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="76" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="77" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="78" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="79" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="80" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="81" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="82" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="83" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="84" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="85" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="86" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="87" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="88" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="89" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="90" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="91" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="92" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="93" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="94" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="98" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="100" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="101" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="102" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="107" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="108" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="109" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Gloom" type="mixed" tile="112">
   <wangcolor name="Gloom" color="#140c30" tile="-1" probability="1"/>
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="116" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="117" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="118" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="119" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="120" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="121" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="122" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="123" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="124" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="125" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="126" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="127" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="128" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="129" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="130" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="131" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="132" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="133" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="134" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="135" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="136" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="138" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="139" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="140" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="141" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="142" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="143" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="146" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="148" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="149" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="150" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="151" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="152" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="153" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="154" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="155" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="156" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="157" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="158" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Water" type="mixed" tile="160">
   <wangcolor name="Water" color="#3878a0" tile="-1" probability="1"/>
   <wangtile tileid="161" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="162" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="163" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="164" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="165" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="166" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="167" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="168" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="169" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="170" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="171" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="172" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="173" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="174" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="175" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="176" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="177" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="178" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="179" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="180" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="181" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="182" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="183" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="184" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="186" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="187" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="188" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="189" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="190" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="191" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="192" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="193" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="194" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="196" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="197" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="198" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="199" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="200" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="201" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="202" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="203" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="204" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="205" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="206" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
