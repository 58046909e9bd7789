#include "AlmanacSunDriver.h"

#include "AlmanacBridge.h"
#include "AlmanacSubsystem.h"
#include "AlmanacTargets.h"
#include "Components/DirectionalLightComponent.h"
#include "Components/LightComponent.h"
#include "Components/SkyAtmosphereComponent.h"

void UAlmanacSunDriver::FindTargets()
{
	const auto IsTheSun = [this](const UDirectionalLightComponent& Candidate) {
		const AActor* Holder = Candidate.GetOwner();
		return Candidate.GetAtmosphereSunLightIndex() == 0 && Holder != Moon.Get() &&
		       Holder != Lightning.Get();
	};
	if (!AlmanacTargets::IsInPlay(SunLight.Light))
	{
		SunLight.Take(Sun.IsNull()
		                  ? AlmanacTargets::First<UDirectionalLightComponent>(GetWorld(), IsTheSun)
		                  : AlmanacTargets::On<UDirectionalLightComponent>(Sun));
	}
	if (!AlmanacTargets::IsInPlay(MoonLight.Light))
	{
		MoonLight.Take(AlmanacTargets::On<UDirectionalLightComponent>(Moon));
	}
	if (!AlmanacTargets::IsInPlay(FlashLight.Light))
	{
		FlashLight.Take(AlmanacTargets::On<ULightComponent>(Lightning));
	}
	Atmosphere = AlmanacTargets::First<USkyAtmosphereComponent>(GetWorld());
}

void UAlmanacSunDriver::Drive(UAlmanacSubsystem& Subsystem)
{
	const AlmanacLogic::Outdoors Now = AlmanacLogic::outdoorsOf(Subsystem.GetSession());
	Subsystem.bSunIsDriven = Atmosphere.IsValid() && SunLight.Light.IsValid() &&
	                         SunLight.Light->IsUsedAsAtmosphereSunLight();

	const AlmanacLogic::Beam SunBeam = AlmanacLogic::sunBeam(Now, Subsystem.bSunIsDriven);
	SunLight.Aim(AlmanacBridge::ToVector(SunBeam.direction), StepDegrees);
	SunLight.Shine(SunBeam.share, AlmanacBridge::ToColor(SunBeam.color));

	const AlmanacLogic::Beam MoonBeam = AlmanacLogic::moonBeam(Now);
	MoonLight.Aim(AlmanacBridge::ToVector(MoonBeam.direction), StepDegrees);
	MoonLight.Shine(MoonBeam.share, AlmanacBridge::ToColor(MoonBeam.color));

	FlashLight.Shine(Now.flash, FLinearColor::White);
}

void UAlmanacSunDriver::Restore(UAlmanacSubsystem& Subsystem)
{
	Subsystem.bSunIsDriven = false;
	SunLight.Shine(1.0, FLinearColor::White);
	MoonLight.Shine(1.0, FLinearColor::White);
	FlashLight.Shine(1.0, FLinearColor::White);
}

void UAlmanacSunDriver::FDrivenLight::Take(ULightComponent* Found)
{
	Shine(1.0, FLinearColor::White);
	Light = Found;
	if (Found)
	{
		Found->SetMobility(EComponentMobility::Movable);
		SavedIntensity = Found->Intensity;
		SavedColor = Found->GetLightColor();
	}
}

void UAlmanacSunDriver::FDrivenLight::Aim(const FVector& Direction, double Step) const
{
	const FRotator Wanted = Direction.Rotation();
	if (Light.IsValid() && !Light->GetComponentRotation().Equals(Wanted, Step))
	{
		Light->SetWorldRotation(Wanted);
	}
}

void UAlmanacSunDriver::FDrivenLight::Shine(double Share, const FLinearColor& Tint) const
{
	if (Light.IsValid())
	{
		Light->SetIntensity(SavedIntensity * static_cast<float>(Share));
		Light->SetLightColor(SavedColor * Tint);
	}
}
