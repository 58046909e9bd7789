#include "AlmanacVolume.h"

#include "AlmanacBridge.h"
#include "Components/BoxComponent.h"
#include "Components/SceneComponent.h"
#include "Components/SphereComponent.h"
#include "Engine/World.h"

template <class TShape>
static TShape* MakeAlmanacOutline(AActor& Volume, FName Name)
{
	TShape* Outline = Volume.CreateDefaultSubobject<TShape>(Name);
	Outline->SetupAttachment(Volume.GetRootComponent());
	Outline->SetCollisionEnabled(ECollisionEnabled::NoCollision);
	Outline->SetCanEverAffectNavigation(false);
	Outline->ShapeColor = FColor(90, 170, 255);
	return Outline;
}

AAlmanacVolume::AAlmanacVolume()
{
	// The editor offers a component's Mobility only if a visible property holds that component.
	Root = CreateDefaultSubobject<USceneComponent>(TEXT("Root"));
	Root->SetMobility(EComponentMobility::Static);
	RootComponent = Root;
	BoxOutline = MakeAlmanacOutline<UBoxComponent>(*this, TEXT("BoxOutline"));
	SphereOutline = MakeAlmanacOutline<USphereComponent>(*this, TEXT("SphereOutline"));
}

void AAlmanacVolume::Refresh()
{
	BoxOutline->SetBoxExtent(Extent);
	BoxOutline->SetVisibility(!bSphere);
	SphereOutline->SetSphereRadius(static_cast<float>(Extent.X));
	SphereOutline->SetVisibility(bSphere);
	Submit();
}

void AAlmanacVolume::OnConstruction(const FTransform& Transform)
{
	Super::OnConstruction(Transform);
	Refresh();
}

void AAlmanacVolume::BeginPlay()
{
	Key = UWorld::RemovePIEPrefix(GetPathName());
	RootComponent->TransformUpdated.AddUObject(this, &AAlmanacVolume::HandleMove);
	Refresh();
	Super::BeginPlay();
}

void AAlmanacVolume::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	Super::EndPlay(EndPlayReason);
	RootComponent->TransformUpdated.RemoveAll(this);
	AlmanacBridge::SessionOf(this).volumes().remove(AlmanacBridge::ToUtf8(Key));
	Key.Empty();
}

void AAlmanacVolume::Submit()
{
	if (Key.IsEmpty())
	{
		return;
	}
	const FVector Scale = GetActorScale3D().GetAbs();
	const FRotator Turn = GetActorRotation();
	AlmanacLogic::Volume Made;
	Made.like = AlmanacBridge::ToUtf8(Like);
	Made.shape = bUnbound ? ALM_SHAPE_UNBOUND : bSphere ? ALM_SHAPE_SPHERE : ALM_SHAPE_BOX;
	Made.extent = AlmanacBridge::ToVec(Extent * Scale);
	Made.radius = Extent.X * Scale.GetMin();
	Made.blendRadius = BlendRadius;
	Made.priority = Priority;
	Made.enabled = bEnabled;
	Made.movable = IsRootComponentMovable();
	Made.location = AlmanacBridge::ToVec(GetActorLocation());
	Made.yaw = Turn.Yaw;
	Made.pitch = Turn.Pitch;
	Made.roll = Turn.Roll;
	AlmanacBridge::SessionOf(this).volumes().set(AlmanacBridge::ToUtf8(Key), Made);
}

void AAlmanacVolume::HandleMove(USceneComponent* Moved, EUpdateTransformFlags Flags,
                                ETeleportType Teleport)
{
	Submit();
}
