<?xml version="1.0" encoding="ISO-8859-1"?>
<document xmlns="http://maven.apache.org/changes/1.0.0">
  <body>
    <release version="2.1" date="YYYY-MM-DD">
      <action type="add">A timer.</action>
    </release>
    <release version="2.0" date="2022-11-30" description="Needs a new socket.">
      <action type="remove" dev="ex" issue="KETTLE-4">Kettle.stir(List&lt;Spoon&gt;).</action>
      <action type="fix" dev="ex" due-to="Ann Example, Bo Example" issue="9" system="github">
        The <code>lid</code> closes
        by itself.
      </action>
      <action type="update" issue="10">Boil sooner.</action>
    </release>
  </body>
</document>
