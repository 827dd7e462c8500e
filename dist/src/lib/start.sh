# shellcheck shell=bash
# Starts Java, for the launchers of a clone and of an archive alike.
# JAVA_HOME chooses the Java, and JAVA_OPTS passes options to it.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
flags=("@${BASH_SOURCE[0]%/*}/jvm.options")

fail() {
  echo "perceptron: $1" >&2
  exit 1
}

require_java() {
  local remedy="Install Java 17 or later, or point JAVA_HOME at it." modules version
  command -v "$java" >/dev/null || fail "Java was not found${JAVA_HOME:+ in $JAVA_HOME}. $remedy"
  modules=$("$java" --list-modules 2>&1) || true
  if ! [[ $modules =~ java\.base@([0-9]+) ]] || ((BASH_REMATCH[1] < 17)); then
    version=$("$java" -version 2>&1) || fail "Java does not start. $remedy It says: $version"
    [[ $version =~ version\ \"([^\"]*)\" ]] || true
    fail "Java ${BASH_REMATCH[1]:-here} is too old. $remedy"
  fi
  [[ $modules == *jdk.incubator.vector* ]] ||
    fail "This Java was cut down, and lacks the module jdk.incubator.vector. Install a whole JRE or JDK."
}

# An archive of the classes that a run loads shortens each later start. All works without it.
# It is made from a list, since one made at exit leaves out picocli's classes, as too old.
archive_classes() {
  local jar=$1 archive=$2 draft=$2.$$
  printf '%s\n' a,b,c,y 0,0.5,2,p 1,0,1,q 0,1,0,p 1,1,3,r 1,1,3,q >"$draft.csv"
  {
    "$java" "${flags[@]}" "-XX:DumpLoadedClassList=$draft.list" -jar "$jar" \
      train "$draft.csv" --test "$draft.csv" --model "$draft.json" --plot "$draft.svg" --report "$draft.html" &&
      "$java" "${flags[@]}" -Xshare:dump "-XX:SharedClassListFile=$draft.list" "-XX:SharedArchiveFile=$draft" -cp "$jar"
  } >/dev/null 2>&1 </dev/null || true
  rm -f "$draft".{csv,list,json,svg,html}
  mv -f "$draft" "$archive" 2>/dev/null || rm -f "$archive"
}

# Checks Java and archives the classes, once for each Java and jar. Takes the jar and a cache folder.
prepare() {
  local jar=$1 archive=$2/perceptron.jsa stamp=$2/perceptron.java-used now before=
  now=$(LC_ALL=C TZ=UTC ls -lnL -- "$(command -v "$java")" "$jar" 2>&1) || true
  if [[ -r $stamp ]]; then before=$(<"$stamp"); fi
  if [[ $now != "$before" || $jar -nt $stamp ]]; then
    require_java
    { mkdir -p "$2" && [[ -w $2 ]]; } 2>/dev/null || return 0
    archive_classes "$jar" "$archive"
    echo "$now" >"$stamp"
  fi
  if [[ -s $archive ]]; then flags+=("-XX:SharedArchiveFile=$archive"); fi
}

# The JVM warns about the Vector API at each start, and has no switch against it.
drop_incubator_warning() {
  trap '' INT TERM # An interrupted run still has notes to print.
  while IFS= read -r line; do
    [[ $line == "WARNING: Using incubator modules"* ]] && exec cat
    printf '%s\n' "$line"
  done
}

# Takes the jar, and then the command's words.
start() {
  local jar=$1 user_flags
  shift
  if [[ -t 2 && ${TERM:-dumb} != dumb ]]; then flags+=(-Dperceptron.terminal=true); fi
  # Reading makes much brief garbage, and a small nursery saves the system from mapping fresh memory
  # for it. That would slow the many large fits of tune. Java refuses two collectors, and a small heap
  # could not spare the room.
  case "${1:-} ${JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
    *GC* | *-Xm[xn]* | *Heap* | *RAM* | *@*) ;;
    train* | predict* | evaluate*) flags+=(-XX:+UseParallelGC -Xmn32m) ;;
  esac
  read -ra user_flags <<<"${JAVA_OPTS:-}"
  exec "$java" "${flags[@]}" ${user_flags[@]+"${user_flags[@]}"} -jar "$jar" "$@" \
    2> >(drop_incubator_warning >&2)
}

# Java garbles arguments and file names that are not ASCII in the C locale. It also falls back to C if
# the locale of any category is not installed, which makes `locale` print a warning.
case $(locale charmap 2>&1) in
  *[[:space:]]* | ANSI_X3.4-1968 | *ASCII | '') export LC_ALL=C.UTF-8 ;;
esac
