package perceptron.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.commons.support.ReflectionSupport;
import perceptron.core.learners.Learner;

class FaultDetectionTest {
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ValidStepLearner         | isRegistered                           | META-INF/services
          DuplicatesParameterName  | hasSummaryAndValidParameterNames       | --set cannot address "size"
          ReturnsZeroStep          | learnsTwoClasses                       | did not learn easy data: 18 of 36
          NegatesTheUpdate         | learnsThreeClasses                     | Check the sign of the update
          RejectsAllOptions        | learnsTwoClasses                       | Not yet written.
          HasNoUpdate              | learnsTwoClasses                       | It must be a StepLearner
          CountsInAField           | sameSeedGivesSameModel                 | Keep state in visit.memory()
          KeepsTheRadiusInAField   | sameSeedGivesSameModel                 | produced two models for one seed
          DrawsItsOwnRandomNumbers | sameSeedGivesSameModel                 | draw from visit.random()
          SharesAScratchField      | isThreadSafe                           | concurrently with other threads
          CountsStoredZeros        | sparseEqualsDense                      | a stored 0 must change nothing
          CountsOutsideItsMemory   | resumedRunEqualsUninterruptedRun       | different model when resumed
          CountsOutsideItsMemory   | resumedStreamEqualsUninterruptedStream | saved half way
          ThrowsTheWrongException  | handlesExtremeValues                   | threw java.lang.IllegalStateException
          DividesByTheLength       | handlesZeroRow                         | visit.squaredLength()
          RejectsWithoutMessage    | standardisingAffectsRun                | without a message
          IgnoresItsParameter      | eachParameterAffectsRun                | ignores its parameter size
          RejectsItsOwnChoice      | eachParameterAffectsRun                | with size = 2) rejected
          IgnoresTheRate           | rateAffectsRun                         | Scale the update by visit.rate()
          IgnoresTheRate           | classWeightsAffectRun                  | with class weights) produced the same run
          IgnoresTheRate           | rowWeightsAffectRun                    | with row weights) produced the same run
          IgnoresTheStart          | startAffectsRun                        | reject it in check(options)
          DecidesTiesItself        | tiesAffectRun                          | both rules for ties
          NeverLearnsABias         | biasAffectsRun                         | Update the bias too
          AlwaysLearnsABias        | biasAffectsRun                         | learned a non-zero bias
          NeverTriggers            | stopsAtLimits                          | did not stop at its limit
          NeverTriggers            | orderAffectsRun                        | order) produced the same run
          NeverTriggers            | seedAffectsRun                         | another seed) produced the same run
          NeverTriggers            | standardisingAffectsRun                | standardised) produced the same run
          NeverTriggers            | kernelAffectsRun                       | rbf kernel) produced the same run
          NeverTriggers            | jointRuleAffectsRun                    | joint rule) produced the same run
          """)
  void faultFailsItsCheckWithARemedy(String learner, String check, String remedy)
      throws ReflectiveOperationException {
    LearnerContract contract = createContract(learner);
    Method method =
        listChecks().filter(each -> each.getName().equals(check)).findAny().orElseThrow();

    assertThatThrownBy(() -> runCheck(method, contract))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(remedy);
  }

  /** So each failure above is due to the one fault. */
  @ParameterizedTest
  @ValueSource(strings = {"ValidStepLearner", "ValidWeightLearner", "ValidSupportLearner"})
  void withoutAFaultOnlyRegistrationIsMissing(String learner) throws ReflectiveOperationException {
    LearnerContract contract = createContract(learner);

    assertThat(
            listChecks().filter(check -> catchThrowable(() -> runCheck(check, contract)) != null))
        .extracting(Method::getName)
        .containsExactly("isRegistered");
  }

  private static Stream<Method> listChecks() {
    return Stream.of(LearnerContract.class.getMethods())
        .filter(method -> method.isAnnotationPresent(Test.class));
  }

  private void runCheck(Method check, LearnerContract contract) {
    Object[] arguments = Collections.nCopies(check.getParameterCount(), directory).toArray();
    ReflectionSupport.invokeMethod(check, contract, arguments);
  }

  private static LearnerContract createContract(String name) throws ReflectiveOperationException {
    Learner learner =
        Class.forName(FaultyLearners.class.getName() + "$" + name)
            .asSubclass(Learner.class)
            .getDeclaredConstructor()
            .newInstance();
    return new LearnerContract() {
      @Override
      protected Learner learner() {
        return learner;
      }
    };
  }
}
