#include "AlmanacFogDriver.h"

#include "AlmanacBridge.h"
#include "AlmanacSubsystem.h"
#include "AlmanacTargets.h"
#include "Components/ExponentialHeightFogComponent.h"

void UAlmanacFogDriver::FindTargets()
{
	if (AlmanacTargets::IsInPlay(HeightFog))
	{
		return;
	}
	Apply(SavedDensity, FLinearColor::White, 1.0);
	HeightFog = Fog.IsNull() ? AlmanacTargets::First<UExponentialHeightFogComponent>(GetWorld())
	                         : AlmanacTargets::On<UExponentialHeightFogComponent>(Fog);
	if (HeightFog.IsValid())
	{
		SavedDensity = HeightFog->FogDensity;
		SavedInscattering = HeightFog->FogInscatteringLuminance;
		SavedAmbient = HeightFog->SkyAtmosphereAmbientContributionColorScale;
		SavedAlbedo = FLinearColor(HeightFog->VolumetricFogAlbedo);
	}
}

void UAlmanacFogDriver::Drive(UAlmanacSubsystem& Subsystem)
{
	const AlmanacLogic::Outdoors Now = AlmanacLogic::outdoorsOf(Subsystem.GetSession());
	Apply(DensityScale * AlmanacLogic::fogDensity(Now.visibilityMetres),
	      AlmanacBridge::ToColor(Now.fogColor), AlmanacLogic::skyLightShare(Now));
}

void UAlmanacFogDriver::Restore(UAlmanacSubsystem& Subsystem)
{
	Apply(SavedDensity, FLinearColor::White, 1.0);
}

void UAlmanacFogDriver::Apply(double Density, const FLinearColor& Tint, double Daylight)
{
	if (!HeightFog.IsValid())
	{
		return;
	}
	HeightFog->SetFogDensity(static_cast<float>(Density));
	HeightFog->SetFogInscatteringColor(SavedInscattering * Tint * static_cast<float>(Daylight));
	HeightFog->SetVolumetricFogAlbedo((SavedAlbedo * Tint).ToFColor(true));

	// Not every version has a setter for this one.
	const FLinearColor Ambient = SavedAmbient * Tint;
	if (HeightFog->SkyAtmosphereAmbientContributionColorScale != Ambient)
	{
		HeightFog->SkyAtmosphereAmbientContributionColorScale = Ambient;
		HeightFog->MarkRenderStateDirty();
	}
}
