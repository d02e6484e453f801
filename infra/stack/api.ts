import { Duration, Stack, Validations } from 'aws-cdk-lib';
import { type CfnStage, HttpApi, HttpMethod, HttpStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { TIMEOUTS } from '../../functions/store/connection.ts';
import type { Route } from '../../shared/api/routes.ts';
import type { Files } from '../build/folder.ts';
import { GATEWAY_PATHS } from '../gateway-paths.ts';
import { assetFolder } from './asset-folder.ts';
import { ceilingsFor } from './ceilings.ts';
import { loggingRole } from './logs.ts';

type HandlerName = Route['handler'];

export interface ApiProps {
  readonly table: ITable;
  readonly handlers: Readonly<Record<HandlerName, Files>>;
  readonly requestsPerSecond: number;
}

export const MEMORY_MB = 1024;

const TABLE_ACTIONS: Record<HandlerName, string[]> = {
  game: [
    'dynamodb:GetItem',
    'dynamodb:Query',
    'dynamodb:PutItem',
    'dynamodb:UpdateItem',
    'dynamodb:DeleteItem',
  ],
  public: ['dynamodb:Query'],
};

// No reserved concurrency: a new account's quota has none to spare, and the deploy would fail.
function createFunction(scope: Construct, name: HandlerName, { table, handlers }: ApiProps): lambda.Function {
  return new lambda.Function(scope, 'Function', {
    ...loggingRole(scope),
    runtime: lambda.Runtime.NODEJS_24_X,
    architecture: lambda.Architecture.ARM_64,
    code: lambda.Code.fromAsset(assetFolder(scope, name, handlers[name])),
    handler: 'index.handler',
    memorySize: MEMORY_MB,
    timeout: Duration.seconds(TIMEOUTS.lambdaSeconds),
    environment: { TABLE_NAME: table.tableName },
    initialPolicy: [new PolicyStatement({ actions: TABLE_ACTIONS[name], resources: [table.tableArn] })],
    // Drops Lambda's own three lines a request, leaving the handler's one.
    loggingFormat: lambda.LoggingFormat.JSON,
    systemLogLevelV2: lambda.SystemLogLevel.WARN,
    applicationLogLevelV2: lambda.ApplicationLogLevel.INFO,
  });
}

/** The stage's limit may apply to each route apart, and every public route would then add as much again. */
function limitPublicRoutes(stage: HttpStage, requestsPerSecond: number): void {
  const { publicRate, publicBurst } = ceilingsFor(requestsPerSecond);
  // CDK passes these on untranslated, so they are spelled as CloudFormation spells them.
  const limits = { ThrottlingRateLimit: publicRate, ThrottlingBurstLimit: publicBurst };
  (stage.node.defaultChild as CfnStage).routeSettings = Object.fromEntries(
    GATEWAY_PATHS.public.map((path) => [`${HttpMethod.ANY} ${path}`, limits]),
  );
}

export class Api extends Construct {
  readonly gateway: HttpApi;
  readonly stage: HttpStage;
  readonly host: string;

  constructor(scope: Construct, id: string, props: ApiProps) {
    super(scope, id);
    const { stackName, region, urlSuffix } = Stack.of(this);

    // No CORS here: the gateway's would override the handlers', which also run locally.
    this.gateway = new HttpApi(this, 'Gateway', { apiName: stackName, createDefaultStage: false });
    this.host = `${this.gateway.apiId}.execute-api.${region}.${urlSuffix}`;
    this.stage = new HttpStage(this, 'Stage', {
      httpApi: this.gateway,
      autoDeploy: true,
      throttle: {
        rateLimit: props.requestsPerSecond,
        burstLimit: ceilingsFor(props.requestsPerSecond).burst,
      },
    });

    for (const name of ['game', 'public'] as const) {
      const handler = createFunction(new Construct(this, name), name, props);
      const integration = new HttpLambdaIntegration(name, handler);
      for (const path of GATEWAY_PATHS[name]) {
        const routes = this.gateway.addRoutes({ path, methods: [HttpMethod.ANY], integration });
        // A stage that limits a route cannot be created before that route.
        this.stage.node.addDependency(...routes);
      }
    }
    limitPublicRoutes(this.stage, props.requestsPerSecond);

    Validations.of(this).acknowledge({
      id: 'AwsSolutions-L1',
      reason: 'Node 24 is a long-term release. A newer runtime is adopted on purpose, not by upgrading CDK.',
    });
    Validations.of(this.gateway).acknowledge({
      id: 'AwsSolutions-APIG4',
      reason:
        "Anyone may play. The game handler checks a player's key itself, by loading that player's items.",
    });
    Validations.of(this.stage).acknowledge({
      id: 'AwsSolutions-APIG1',
      reason: 'The handlers log each request. An access log would also bill for those over the rate ceiling.',
    });
  }
}
