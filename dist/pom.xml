<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>perceptron</groupId>
    <artifactId>perceptron-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>perceptron-dist</artifactId>
  <packaging>pom</packaging>
  <description>The archive of the command, which needs only a JRE.</description>

  <!-- So that their jars are built first. -->
  <dependencies>
    <dependency>
      <groupId>perceptron</groupId>
      <artifactId>perceptron-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>perceptron</groupId>
      <artifactId>perceptron-bench</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>perceptron-${project.version}</finalName>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>completion</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <!-- The JVM's own notices would become part of the script. -->
                <argument>-Xlog:disable</argument>
                <argument>-jar</argument>
                <argument>${project.basedir}/../cli/target/perceptron.jar</argument>
                <argument>completion</argument>
              </arguments>
              <outputFile>${project.build.directory}/perceptron.bash</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/assembly.xml</descriptor>
              </descriptors>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
