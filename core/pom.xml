<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>perceptron</groupId>
    <artifactId>perceptron-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>perceptron-core</artifactId>
  <description>Data sets, the training loop, the primal form, linear models, scaling, splits and metrics.</description>

  <properties>
    <module.name>perceptron.core</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-ddense</artifactId>
      <version>0.46.1</version>
    </dependency>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-dsparse</artifactId>
      <version>0.46.1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The Vector API's "incubating" warning cannot be turned off on JDK 17, so the one class
           that uses it is compiled apart, and warnings stay fatal for the rest. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/SimdOps.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>compile-vector</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/SimdOps.java</include>
              </includes>
              <failOnWarning>false</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
