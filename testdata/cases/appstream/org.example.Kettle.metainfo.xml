<component type="desktop-application">
  <id>org.example.Kettle</id>
  <description><p>It boils water.</p></description>
  <releases>
    <release version="3.1" date="2024-04-02T10:00:00Z">
      <description>
        <p>A small release.</p>
        <p xml:lang="de">Eine kleine Ausgabe.</p>
        <p>Bug fixes:</p>
        <ul>
          <li>The <code>lid</code> closes</li>
          <li xml:lang="de">Der Deckel schließt</li>
        </ul>
        <p>Enjoy your tea.</p>
      </description>
      <issues><issue type="cve">CVE-2099-0002</issue></issues>
    </release>
    <release version="3.0" timestamp="1700000000"/>
  </releases>
</component>
