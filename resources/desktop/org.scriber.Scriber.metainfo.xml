<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.scriber.Scriber</id>
  <name>Scriber</name>
  <summary>Select, measure, change and export solids and assemblies</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Scriber is a CAD modeler for mechanical engineers. Open a STEP assembly, click a face, double-click for its body, or
      rubber-band parts; then measure, change or export what is selected.
    </p>
    <ul>
      <li>Picks are exact, and stay quick in assemblies of 100,000 parts</li>
      <li>Queries select by meaning, such as all holes under 5 mm</li>
      <li>Face edits are parametric, on imported solids too</li>
      <li>It reads and writes STEP, IGES, BREP, STL, OBJ, glTF and 3MF</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.scriber.Scriber.desktop</launchable>
  <provides>
    <binary>scriber</binary>
    <mediatype>application/x-scriber</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
